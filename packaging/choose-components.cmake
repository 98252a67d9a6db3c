# cpack runs this for each format. A deb or an RPM takes its own components, and any other format
# those of a plain install.
if(CPACK_GENERATOR MATCHES "^(DEB|RPM)$")
  string(TOLOWER ${CPACK_GENERATOR} format)
  list(FILTER CPACK_COMPONENTS_ALL INCLUDE REGEX "^${format}_")
else()
  list(FILTER CPACK_COMPONENTS_ALL INCLUDE REGEX "^deb_")
  list(TRANSFORM CPACK_COMPONENTS_ALL REPLACE "^deb_" "")
endif()
