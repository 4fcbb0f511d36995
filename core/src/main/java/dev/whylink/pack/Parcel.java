package dev.whylink.pack;

import dev.whylink.archive.Node;
import java.util.List;
import java.util.Map;

/**
 * One package or image, read.
 *
 * @param path as the user gave it
 * @param name what other packages call it, without a version
 * @param home the directory into which {@code files} are installed
 * @param dependencies the packages that it asks for, each as a list of alternatives
 * @param provides the other names under which it meets a dependency
 * @param environment what an image sets for its processes
 * @param program what an image starts; empty if it names nothing
 * @param caveats the choices that reading it took, as sentences
 */
public record Parcel(
        String path,
        PackageKind kind,
        String name,
        String home,
        Node files,
        List<List<String>> dependencies,
        List<String> provides,
        Map<String, String> environment,
        String workingDirectory,
        String program,
        List<String> caveats) {

    static Parcel of(String path, PackageKind kind, String name, String home, Node files) {
        return new Parcel(path, kind, name, home, files, List.of(), List.of(), Map.of(), "/", "", List.of());
    }

    Parcel related(List<List<String>> needed, List<String> provided) {
        return new Parcel(
                path, kind, name, home, files, needed, provided, environment, workingDirectory, program, caveats);
    }

    /** The same package in another directory. */
    public Parcel at(String directory) {
        return new Parcel(
                path,
                kind,
                name,
                directory,
                files,
                dependencies,
                provides,
                environment,
                workingDirectory,
                program,
                caveats);
    }

    /** Whether its files go among the system's own. */
    public boolean isSystemWide() {
        return home.equals("/");
    }
}
