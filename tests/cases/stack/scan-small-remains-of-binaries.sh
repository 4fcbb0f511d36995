# A scan notices what remains of a program or a library, however small and whatever its name.
. "$CASES_LIB"
exe prefix/bin/editor "$(defines main)"
so prefix/lib/libquill "$(defines quill_draw)"
echo 'All rights reserved.' >prefix/LICENSE
truncate -s 900 prefix/bin/editor
truncate -s 60 prefix/lib/libquill
chmod -x prefix/lib/libquill
fails 'too short' /usr/bin/python3.11 -c 'import ctypes; ctypes.CDLL("prefix/lib/libquill")'
error invalid-library truncated '' editor
error invalid-library truncated '' libquill
ask check prefix
