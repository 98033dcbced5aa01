# awk -f trap-unused.awk PATTERNS WAT
#
# Copies a module as wasm-dis prints it, with a trap for the body of each function that PATTERNS names.
# Short functions stay, since the compiler may have merged one with its twin from another module.
FNR == NR {
    if (/^[^#]/) patterns = patterns (patterns ? "|" : "") $0
    next
}
/^ \(func / {
    name = $0
    gsub(/\[[0-9a-f]+\]|\\5b[0-9a-f]+\\5d/, "", name)
    is_unused = name ~ ("^ \\(func \\$\"?<*(" patterns ")")
    lines = 0
    print
    next
}
is_unused && /^ \)/ {
    if (lines > 100) print "(unreachable)"
    else for (line = 0; line < lines; line++) print body[line]
    is_unused = 0
}
is_unused { body[lines++] = $0 }
!is_unused { print }
