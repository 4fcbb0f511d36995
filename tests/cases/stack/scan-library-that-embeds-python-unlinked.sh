# A library that starts an interpreter must bring it along.
. "$CASES_LIB"
so lib/libscript.so.3 "$(calls plugin_main Py_Initialize PyErr_Occurred)"
host app
fails 'undefined symbol: Py' ./app lib/libscript.so.3
error undefined-symbol missing-dependency Py_Initialize libpython
ask check lib
