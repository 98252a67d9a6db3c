#!/usr/bin/env bash
# Two builds, in different folders and at different times, give the same files and packages.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need dpkg-shlibdeps rpmbuild
export SOURCE_DATE_EPOCH=1700000000

for folder in short a-longer-name; do
    copy_source $folder
    CFLAGS="-g -ffile-prefix-map=$work/$folder=." cmake -S $folder -B $folder/build -DBUILD_TESTING=OFF
    cmake --build $folder/build --parallel
    DESTDIR=$work/$folder/result cmake --install $folder/build
    cpack --config $folder/build/CPackConfig.cmake -B $folder/packages
    mv $folder/packages/*.{deb,rpm,tar.gz} $folder/result
done
diff --recursive --no-dereference {short,a-longer-name}/result
if grep -rlF "$work" short/result; then fail "these files name the folder of the build"; fi
