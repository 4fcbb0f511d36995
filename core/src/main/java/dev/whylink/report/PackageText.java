package dev.whylink.report;

import dev.whylink.model.PackageNeeds;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What each package expects from outside. */
final class PackageText {
    private static final int PLATFORMS = 6;
    private static final int LIBRARIES = 12;
    private static final int SYMBOLS = 3;

    private PackageText() {}

    static void write(Page page, List<PackageNeeds> packages) {
        for (PackageNeeds needs : packages) {
            page.add(Style.STRONG, needs.path()).add(": " + needs.kind());
            page.add(
                    needs.platforms().isEmpty()
                            ? " with no dynamic files"
                            : ", with its files shown under " + needs.home());
            page.endLine();
            page.list(PLATFORMS, needs.platforms(), "  ", "platforms", build -> write(page, build));
            page.gap();
        }
    }

    private static void write(Page page, PackageNeeds.Build build) {
        page.add("  " + build.platform() + ": " + Words.count(build.files(), "file"));
        page.add(Style.FAINT, build.simulated() ? "" : ", for a system that is not here");
        page.endLine();
        Map<String, List<String>> bySource = new LinkedHashMap<>();
        for (PackageNeeds.Outside library : build.libraries()) {
            String source = library.trust() != null
                    ? "on trust (" + library.trust() + ")"
                    : library.path() != null ? "from outside" : "and does not find";
            bySource.computeIfAbsent(source, _ -> new ArrayList<>()).add(library.name());
        }
        bySource.forEach((source, names) -> page.add("    expects " + source + ": " + page.series(LIBRARIES, names))
                .endLine());
        for (PackageNeeds.Floor floor : build.newest()) {
            List<String> symbols = new ArrayList<>();
            floor.symbols().forEach(symbol -> symbols.add(symbol.display()));
            page.add("    needs " + floor.version());
            page.add(Style.FAINT, " for " + page.series(SYMBOLS, symbols.isEmpty() ? floor.files() : symbols));
            page.endLine();
        }
    }
}
