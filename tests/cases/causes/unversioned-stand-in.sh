# A stand-in without versions lacks a function too. The loader complains of both, and the cause is one.
. "$CASES_LIB"
so lib/libquill.so.1 "$(defines quill_open quill_dip)" "$(versions 'Q_1 { global: *; };')"
so stub/libquill.so.1 "$(defines quill_open)"
exe app "$(calls main quill_open quill_dip)" lib/libquill.so.1 "$(runpath "$PWD/stub:$PWD/lib")"
fails 'undefined symbol: quill_dip' ./app
error undefined-symbol shadowed quill_dip
no_warning
ask check app
