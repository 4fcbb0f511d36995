package dev.whylink.binary.macho;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Defect;
import dev.whylink.fs.FileNode;
import dev.whylink.util.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One library in a {@code .tbd} file. The versions of the format differ mainly in their names for the same lists. */
final class StubDocument {
    private static final List<String> SYMBOL_SECTIONS =
            List.of("exports", "reexports", "re-exports", "exported_symbols", "reexported_symbols");

    /** For each kind of list, the prefixes that make symbols of its entries. */
    private static final Map<String, List<String>> PREFIXES = prefixes();

    private final Json node;

    private StubDocument(Json node) {
        this.node = node;
    }

    private static Map<String, List<String>> prefixes() {
        Map<String, List<String>> prefixes = new LinkedHashMap<>();
        for (String key : List.of(
                "symbols",
                "weak-symbols",
                "weak-def-symbols",
                "thread-local-symbols",
                "global",
                "weak",
                "thread_local")) {
            prefixes.put(key, List.of(""));
        }
        for (String key : List.of("objc-classes", "objc_class")) {
            prefixes.put(key, List.of("_OBJC_CLASS_$_", "_OBJC_METACLASS_$_"));
        }
        for (String key : List.of("objc-eh-types", "objc_eh_type")) {
            prefixes.put(key, List.of("_OBJC_EHTYPE_$_"));
        }
        for (String key : List.of("objc-ivars", "objc_ivar")) {
            prefixes.put(key, List.of("_OBJC_IVAR_$_"));
        }
        return prefixes;
    }

    /** The library that the file is named for comes first. */
    static List<StubDocument> readAll(FileNode file) {
        byte[] bytes;
        try {
            bytes = file.readAll();
        } catch (IOException e) {
            throw BadBinaryException.unreadable(e);
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        List<Json> nodes = text.stripLeading().startsWith("{") ? librariesOfVersion5(bytes) : StubYaml.parse(text);
        List<StubDocument> documents = nodes.stream().map(StubDocument::new).toList();
        if (documents.isEmpty() || documents.getFirst().installName().isEmpty()) {
            throw malformed("it has no install name");
        }
        return documents;
    }

    private static List<Json> librariesOfVersion5(byte[] document) {
        try {
            Json whole = Json.parse(document);
            return Stream.concat(Stream.of(whole.get("main_library")), whole.get("libraries").items().stream())
                    .toList();
        } catch (IOException e) {
            throw malformed("its JSON is malformed, or nests more than 1,000 deep");
        }
    }

    static BadBinaryException malformed(String what) {
        return new BadBinaryException(Defect.CORRUPT, "is not a text stub: " + what);
    }

    String installName() {
        List<Json> names = node.get("install_names").items();
        return (names.isEmpty() ? node.get("install-name") : names.getFirst().get("name")).text();
    }

    /** The target whose lists serve an architecture, or null. The OS itself is arm64e where its programs are arm64. */
    @Nullable
    String targetFor(String architecture) {
        List<String> targets = targetsOf(node);
        node.get("target_info")
                .items()
                .forEach(info -> targets.add(info.get("target").text()));
        String kin = switch (architecture) {
            case "arm64" -> "arm64e";
            case "x86_64h" -> "x86_64";
            default -> architecture;
        };
        for (String name : List.of(architecture, kin)) {
            if (targets.contains(name + "-macos")) {
                return name + "-macos";
            }
            for (String target : targets) {
                if (target.equals(name) || target.startsWith(name + "-")) {
                    return target;
                }
            }
        }
        return null;
    }

    private static List<String> targetsOf(Json node) {
        List<String> targets = new ArrayList<>(node.get("targets").texts());
        targets.addAll(node.get("archs").texts());
        return targets;
    }

    /** The entries of some sections that hold for a target. One that names no target holds for all. */
    private List<Json> entries(List<String> sections, String target) {
        return sections.stream()
                .flatMap(section -> node.get(section).items().stream())
                .filter(entry -> targetsOf(entry).isEmpty() || targetsOf(entry).contains(target))
                .toList();
    }

    List<String> symbols(String target) {
        List<String> symbols = new ArrayList<>();
        for (Json entry : entries(SYMBOL_SECTIONS, target)) {
            for (Json lists : List.of(entry, entry.get("text"), entry.get("data"))) {
                PREFIXES.forEach((key, prefixes) -> {
                    for (String name : lists.get(key).texts()) {
                        prefixes.forEach(prefix -> symbols.add(prefix + name));
                    }
                });
            }
        }
        // These are orders to the linker, and no symbols.
        symbols.removeIf(name -> name.startsWith("$ld$"));
        return symbols;
    }

    List<String> reexportedLibraries(String target) {
        return entries(List.of("exports", "reexported-libraries", "reexported_libraries"), target).stream()
                .flatMap(entry ->
                        Stream.of("re-exports", "libraries", "names").flatMap(key -> entry.get(key).texts().stream()))
                .toList();
    }
}
