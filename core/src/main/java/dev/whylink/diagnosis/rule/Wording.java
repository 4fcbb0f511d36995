package dev.whylink.diagnosis.rule;

import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.KnownLibrary;
import java.util.Optional;

/** What is said of a cause that loads, links and logs share. Each finds it by its own evidence, and passes plain names. */
public final class Wording {
    /** libtool makes this table from what {@code nm} prints. */
    public static final String LIBTOOL_TABLE = "_LTX_preloaded_symbols";

    public static final String NO_VERSION_INFORMATION =
            "It loads, and the loader prints \"no version information available\".";

    public static final String IF_ALREADY_HERE = "; if it is here already, --search DIR will find it";

    private Wording() {}

    /** {@code need} is as in "app needs libink.so.1". */
    public static String butInstalled(String need, String installed) {
        return need + ", but what is installed is " + installed;
    }

    public static Draft otherSoname(Draft draft, String name, String rebuild) {
        return draft.detail(
                        "Another soname means another binary interface: a symbolic link between the two may load, and then crash.")
                .advise(rebuild)
                .advise("or install the version that has " + name + " beside it");
    }

    public static Draft builtForOtherLibc(Draft draft, String user, String libc) {
        return draft.saying(user + " is built for " + libc + ", and this process has another C library")
                .advise("use a build of " + user + " for this system's C library");
    }

    public static Draft otherLibcSystem(Draft draft, String user, String wanted, String present) {
        return draft.saying(user + " is built for " + wanted + ", and this system has " + present)
                .advise("use a build of " + user + " for " + present + " or a static one, or a system with " + wanted);
    }

    public static String install(String name, Optional<String> packages) {
        return "install " + (KnownLibraries.isHardware(name) ? "the driver or toolkit" : "the package")
                + " that provides " + name + aside(packages);
    }

    public static String installForLinking(String stem, Optional<KnownLibrary> known) {
        return "install the development package of " + stem + aside(known.flatMap(KnownLibrary::developmentPackages));
    }

    static String aside(Optional<String> text) {
        return text.map(words -> " (" + words + ")").orElse("");
    }

    public static Draft danglingLink(Draft draft, String link, String target) {
        return draft.saying(link + " is a symbolic link that leads nowhere").evidence(link, "points to " + target);
    }

    public static Draft mendLink(Draft draft, String link, String target) {
        return danglingLink(draft, link, target)
                .advise("point the link at the installed version, or install the library again");
    }

    public static Draft noVtable(Draft draft, String type, String owner) {
        return draft.saying("class " + type
                        + " has no vtable: its first virtual function that is not inline is never defined")
                .advise(
                        "define every virtual function that the class declares, or make it pure, and link that file into "
                                + owner);
    }

    public static String notLinked(String user, String library) {
        return user + " uses " + library + " but is not linked against it";
    }

    public static String tooOld(String provider, String user, String lacking) {
        return provider + " is too old for " + user + ": it lacks " + lacking;
    }

    public static String shadowed(String library, String user, String lacking) {
        return "a copy of " + library + " that lacks " + lacking + " is found before the one that " + user
                + " was built for";
    }

    public static String nothingDefines(String user, String symbols) {
        return user + " needs " + symbols + ", which nothing in reach defines";
    }

    public static String compileAsPic(String files, boolean forProgram) {
        return "compile " + files + " with " + (forProgram ? "-fPIE or -fPIC" : "-fPIC")
                + " (in CMake, POSITION_INDEPENDENT_CODE)";
    }

    public static Draft commonSymbol(Draft draft) {
        return draft.detail(
                        "A variable with no initializer was merged as a common symbol, until -fno-common became the default in GCC 10 and Clang 11.")
                .advise("declare it extern in the header, and define it in one source file")
                .advise("or, for old C code, compile with -fcommon");
    }

    public static Draft libtoolTable(Draft draft, String build) {
        return draft.detail(
                        "libtool generates this table, and leaves it out when its test of nm fails, as it can in a cross build.")
                .advise("configure " + build + " with NM=\"nm -p\", or with --disable-dlopen");
    }

    /** The remark on a fix that only leads to the next failure. */
    public static String notEnough(String next) {
        return " (not enough by itself: then " + next + ")";
    }
}
