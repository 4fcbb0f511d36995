# It would load, but the interpreter looks only for its own tag.
. "$CASES_LIB"
so site/fast.cpython-39-x86_64-linux-gnu.so "$(calls PyInit_fast PyErr_Occurred)"
fails 'No module named' /usr/bin/python3.11 -B -c 'import sys; sys.path.append("site"); import fast'
error bad-plugin plugin-abi '' '3.9 3.11'
ask check --host /usr/bin/python3 site/fast.cpython-39-x86_64-linux-gnu.so
