# Two programs link a library that needs their hook. One does not export it, and the other has none.
. "$CASES_LIB"
so lib/libquill.so.1 "$(calls quill_open app_hook)"
obj hook.o "$(defines app_hook)" -fvisibility=hidden
so stub/libquill.so.1 "$(defines quill_open)"
exe bin/bare "$(calls main quill_open)" stub/libquill.so.1 "$(runpath '$ORIGIN/../lib')"
exe bin/holder "$(calls main quill_open)" hook.o stub/libquill.so.1 "$(runpath '$ORIGIN/../lib')"
rm -r stub hook.o
fails 'undefined symbol: app_hook' bin/holder
error undefined-symbol unknown app_hook
error undefined-symbol not-exported-by-host app_hook holder
ask check bin
