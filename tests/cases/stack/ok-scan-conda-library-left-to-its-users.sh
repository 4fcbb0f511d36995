# As packaged, the library leaves it to programs to link the one that it calls.
. "$CASES_LIB"
so env/lib/libmessage.so.1 "$(defines message_send)"
so env/lib/libquill.so.1 "$(calls quill_draw message_send)"
conda_record env quill '' lib/libquill.so.1
exe app "$(calls main quill_draw)" env/lib/lib{quill,message}.so.1 "$(runpath "$PWD/env/lib")"
works ./app
ask check env
