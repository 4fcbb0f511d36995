# A module that is there for several versions is no fault. One that is there only for another is.
. "$CASES_LIB"
site=env/lib/python3.11/site-packages
so $site/fast.cpython-39-x86_64-linux-gnu.so "$(calls PyInit_fast PyErr_Occurred)"
for version in 39 311; do so $site/both.cpython-$version-x86_64-linux-gnu.so "$(calls PyInit_both PyErr_Occurred)"; done
fails 'No module named' /usr/bin/python3.11 -B -c "import sys; sys.path.append('$site'); import fast"
warning bad-plugin plugin-abi fast.cpython-39-x86_64-linux-gnu.so
ask check env
