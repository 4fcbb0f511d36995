# It is no extension, and like one it leaves Python's symbols to the interpreter.
. "$CASES_LIB"
so site/libglue.so.3 "$(calls glue_wrap PyErr_Occurred Py_IsInitialized)"
works /usr/bin/python3.11 -c 'import ctypes; ctypes.CDLL("site/libglue.so.3")'
ask check site
