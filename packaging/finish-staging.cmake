# cpack runs this on the staged files, before it packs them.
if(CPACK_GENERATOR STREQUAL DEB)
  file(GLOB documents "${CPACK_TEMPORARY_DIRECTORY}/*/usr/share/man/*/*"
    "${CPACK_TEMPORARY_DIRECTORY}/*/usr/share/doc/*/changelog" "${CPACK_TEMPORARY_DIRECTORY}/*/usr/share/doc/*/*.md")
  execute_process(COMMAND gzip -9n ${documents} COMMAND_ERROR_IS_FATAL ANY)
endif()
# The packager's umask must not reach the users.
if(CMAKE_HOST_UNIX)
  execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
endif()
