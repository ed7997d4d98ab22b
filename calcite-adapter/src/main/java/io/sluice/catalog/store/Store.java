package io.sluice.catalog.store;

import org.jspecify.annotations.Nullable;

/**
 * A tree of files. Paths are relative to its root, which is "", and have {@code /} between their parts. Callers build
 * them only from names that were {@linkplain #list listed}, so no path leaves the tree.
 */
public interface Store {
    Listing list(String folder);

    /** What is at a path now; null for nothing, a device, or a link that leads out of the tree. */
    @Nullable
    Entry entry(String path);

    /** A file or a folder. */
    sealed interface Entry permits Folder, StoredFile {}

    /** A folder. Walks of unlimited depth do not enter a linked one, which may lead in a circle. */
    record Folder(boolean linked) implements Entry {}

    static String child(String folder, String name) {
        return folder.isEmpty() ? name : folder + '/' + name;
    }

    static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
