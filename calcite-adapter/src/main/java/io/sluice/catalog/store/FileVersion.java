package io.sluice.catalog.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one look at a file or folder tells.
 *
 * @param changed when its content or attributes last changed, which no program can set; where the system lacks that,
 *     the same as {@code modified}
 */
record FileVersion(Kind kind, @Nullable Object key, long size, FileTime modified, FileTime changed) {
    /** The tick of the coarsest clock that file systems use. */
    private static final long TICK_MILLIS = 2000;

    private static final String ATTRIBUTES = "fileKey,size,lastModifiedTime,isRegularFile,isDirectory,isSymbolicLink";

    enum Kind {
        FILE,
        FOLDER,
        LINK,
        OTHER
    }

    /** Looks at a path without following a link at its end. */
    static FileVersion of(Path path) throws IOException {
        boolean unix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
        Map<String, Object> found =
                Files.readAttributes(path, unix ? "unix:ctime," + ATTRIBUTES : ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
        FileTime modified = (FileTime) requireNonNull(found.get("lastModifiedTime"));
        return new FileVersion(
                kind(found), found.get("fileKey"), (Long) requireNonNull(found.get("size")), modified, (FileTime)
                        found.getOrDefault("ctime", modified));
    }

    /** Whether the clock has moved on since the last change, so that another would show. */
    boolean isSettled() {
        long now = System.currentTimeMillis();
        return now - changed.toMillis() > TICK_MILLIS && Math.abs(now - modified.toMillis()) > TICK_MILLIS;
    }

    private static Kind kind(Map<String, Object> attributes) {
        if (Boolean.TRUE.equals(attributes.get("isRegularFile"))) {
            return Kind.FILE;
        } else if (Boolean.TRUE.equals(attributes.get("isDirectory"))) {
            return Kind.FOLDER;
        }
        return Boolean.TRUE.equals(attributes.get("isSymbolicLink")) ? Kind.LINK : Kind.OTHER;
    }
}
