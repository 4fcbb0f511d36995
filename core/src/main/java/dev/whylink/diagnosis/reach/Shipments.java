package dev.whylink.diagnosis.reach;

import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Tells what a packager meant from what has happened since, by the records of dpkg and conda. */
public final class Shipments {
    private final FileTree files;
    private final Packages packages;
    private final DpkgStatus status;
    private final Map<String, Boolean> unchanged = new ConcurrentHashMap<>();

    Shipments(FileTree files, Packages packages) {
        this.files = files;
        this.packages = packages;
        status = new DpkgStatus(files);
    }

    /** Whether a package owns the file, and is known to have installed these very bytes. */
    public boolean isUnchanged(FileNode file) {
        return unchanged.computeIfAbsent(file.path(), path -> {
            Optional<CondaPackage> conda = packages.condaOwnerOf(path);
            return conda.isPresent()
                    ? conda.get().checksums().contains(digestOf(file, "SHA-256"))
                    : packages.ownerOf(path)
                            .filter(owner -> dpkgLists(owner, file))
                            .isPresent();
        });
    }

    /** The absent package that has this library, if the file's own package calls it optional. */
    public Optional<String> optionalPackage(FileNode user, String soname) {
        return packages.ownerOf(user.path()).flatMap(owner -> status.declined(owner, soname));
    }

    /** Whether a file's package has all that it asks for, and no installed package has or had the library. */
    public boolean isShippedWithout(FileNode user, String library) {
        return isUnchanged(user)
                && packages.condaOwnerOf(user.path())
                        .map(conda -> conda.absentDependencies().isEmpty())
                        .orElseGet(() ->
                                status.isSatisfied(packages.ownerOf(user.path()).orElseThrow()))
                && !packages.listsName(user.path(), library);
    }

    private boolean dpkgLists(String owner, FileNode file) {
        FileNode records = files.find("/var/lib/dpkg/info");
        return records.names().stream()
                .filter(name ->
                        name.endsWith(".md5sums") && (name.equals(owner + ".md5sums") || name.startsWith(owner + ":")))
                .anyMatch(name -> records.child(name).textOrEmpty().contains(digestOf(file, "MD5")));
    }

    private static String digestOf(FileNode file, String algorithm) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(file.readAll()));
        } catch (IOException | NoSuchAlgorithmException e) {
            return "no digest";
        }
    }
}
