#!/usr/bin/env bash
# The Python package as pip gives it, in fresh environments outside the checkout.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need python3 auditwheel patchelf mypy
version=$("$BUILD_DIR/coin-game" --version | cut -d ' ' -f 2)
copy_source source
commit source

# The wheel is built from the sdist, so both are checked.
python3 -m build --outdir built source
[[ $(auditwheel show built/coin_game-"$version"-py3-none-*.whl) == *manylinux_2_* ]] || fail "not manylinux"
auditwheel repair --wheel-dir tagged built/*.whl

python3 -m venv with-wheel
PATH=/nowhere with-wheel/bin/pip install --quiet tagged/*manylinux*.whl
with-wheel/bin/python -B "$SOURCE_DIR/tests/python/test_package.py"
expect_output "$version" with-wheel/bin/python -c 'import coin_game; print(coin_game.__version__)'
test -f with-wheel/lib/*/site-packages/coin_game/CHANGELOG.md
with-wheel/bin/pip install --quiet pandas polars pyarrow xarray
for tests in csv_recipe frames writers; do with-wheel/bin/python -B "$SOURCE_DIR/tests/python/test_$tests.py"; done
expect_failure 'expression has type "int"' mypy --python-executable with-wheel/bin/python \
    -c 'import coin_game; text: str = coin_game.solve([1]).margin'

# The oldest versions that the docs state.
read -r python numpy pandas pyarrow polars < <(grep -A 2 '^| python | numpy | pandas | pyarrow | polars |' \
    "$SOURCE_DIR/docs/languages.md" | tail -n 1 | tr -d '|')
need "${OLDEST_PYTHON:=python$python}"
"$OLDEST_PYTHON" -m venv oldest
[[ $(oldest/bin/python --version) == "Python $python".* ]] || fail "$OLDEST_PYTHON is not Python $python"
oldest/bin/pip install --quiet tagged/*manylinux*.whl "numpy==$numpy" "pandas==$pandas" "pyarrow==$pyarrow" "polars==$polars" xarray
for tests in "$SOURCE_DIR"/tests/python/test_*.py; do oldest/bin/python -B "$tests"; done

# The jobs in the docs run, and print what the docs say.
# block LANGUAGE FILE
block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$SOURCE_DIR/$2" | grep .; }
block csv docs/languages.md >games.csv
block python docs/languages.md >jobs.py
expect_output "$(block text docs/languages.md)" with-wheel/bin/python jobs.py
block python README.md >readme.py
expect_output "$(sed -n 's/.*  # //p' readme.py)" with-wheel/bin/python readme.py

# An application that PyInstaller froze, and an editable install.
echo 'import coin_game; print(coin_game.solve([10, 20, 30]).first)' >app.py
python3 -m venv frozen
frozen/bin/pip install --quiet tagged/*manylinux*.whl pyinstaller
frozen/bin/pyinstaller --log-level WARN app.py
expect_output 40 dist/app/app

python3 -m venv editable
editable/bin/pip install --quiet --editable ./source
expect_output 40 editable/bin/python app.py
echo 'edited = True' >>source/python/coin_game/__init__.py
expect_output True editable/bin/python -c 'import coin_game; print(coin_game.edited)'

# From source, with Rust and a C compiler but no CMake or make, and with flags like conda-forge's.
mkdir tools
for tool in cargo rustc cc as ld ar ranlib objcopy git sh uname; do ln -s "$(command -v $tool)" tools; done
python3 -m venv from-git
CARGO_BUILD_RUSTFLAGS=-Clink-arg=-Wl,-rpath,/conda/lib CFLAGS="-fdebug-prefix-map=$work=/src -ffast-math" \
    PATH=$work/tools from-git/bin/pip install --quiet "git+file://$work/source"
[[ $(readelf -d from-git/lib/*/site-packages/coin_game/libcoin_game.so) == *"[/conda/lib]"* ]] || fail "a flag was dropped"
expect_output 40 from-git/bin/python app.py
expect_output 2e-310 from-git/bin/python -c 'import coin_game; coin_game.solve([1]); print(float("1e-310") * 2)'
