package dev.whylink.loader.elf;

import dev.whylink.binary.Architecture;
import dev.whylink.binary.elf.Libc;
import java.util.List;

/**
 * What glibc and musl call one architecture.
 *
 * @param cacheFlags what marks a library of this ABI in {@code ld.so.cache}
 */
public record Port(String architecture, String glibcInterpreter, int cacheFlags, String muslName) {
    private static final int PLAIN_GLIBC = 3;

    public static final List<Port> ALL = List.of(
            new Port("x86_64", "/lib64/ld-linux-x86-64.so.2", 0x303, "x86_64"),
            new Port("aarch64", "/lib/ld-linux-aarch64.so.1", 0xA03, "aarch64"),
            new Port("ppc64le", "/lib64/ld64.so.2", 0x503, "powerpc64le"),
            new Port("s390x", "/lib/ld64.so.1", 0x403, "s390x"),
            new Port("riscv64", "/lib/ld-linux-riscv64-lp64d.so.1", 0x1003, "riscv64"),
            new Port("loongarch64", "/lib64/ld-linux-loongarch-lp64d.so.1", 0x1203, "loongarch64"),
            new Port("ppc64", "/lib64/ld64.so.1", 0x503, "powerpc64"),
            new Port("sparc64", "/lib64/ld-linux.so.2", 0x103, "sparc64"),
            new Port("mips64el", "/lib64/ld.so.1", 0x703, "mips64el"),
            new Port("i386", "/lib/ld-linux.so.2", PLAIN_GLIBC, "i386"),
            new Port("x32", "/libx32/ld-linux-x32.so.2", 0x803, "x32"),
            new Port("armhf", "/lib/ld-linux-armhf.so.3", 0x903, "armhf"),
            new Port("arm", "/lib/ld-linux.so.3", 0xB03, "arm"),
            new Port("ppc", "/lib/ld.so.1", PLAIN_GLIBC, "powerpc"),
            new Port("mipsel", "/lib/ld.so.1", PLAIN_GLIBC, "mipsel"));

    public static Port of(Architecture architecture) {
        String name = architecture.name();
        for (Port port : ALL) {
            if (port.architecture.equals(name)) {
                return port;
            }
        }
        return new Port(name, "/lib/ld.so.1", PLAIN_GLIBC, name);
    }

    public String interpreter(Libc libc) {
        return libc == Libc.GLIBC ? glibcInterpreter : "/lib/ld-musl-" + muslName + ".so.1";
    }

    boolean acceptsCacheFlags(int flags) {
        return flags == cacheFlags
                || (cacheFlags == PLAIN_GLIBC && flags == 1)
                || (architecture.startsWith("arm") && flags == PLAIN_GLIBC);
    }
}
