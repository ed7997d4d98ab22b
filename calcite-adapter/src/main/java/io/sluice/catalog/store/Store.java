package io.sluice.catalog.store;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A tree of files. Paths are relative to its root, which is "", and have {@code /} between their parts. Callers build
 * them only from names that were {@linkplain #list listed}, so no path leaves the tree. A store serves one
 * statement, and each of its methods throws once that is cancelled or out of time.
 */
public interface Store {
    Listing list(String folder);

    /** What is at a path now; null for nothing, a device, or a link that leads out of the tree. */
    @Nullable
    Entry entry(String path);

    /**
     * Whether there is an entry at a path that passes a test. One that cannot be examined counts as passing, so that it
     * fails the statements that use it, and neither spoils a listing nor drops out of a table unseen.
     */
    default boolean mayBe(String path, Predicate<Entry> test) {
        try {
            Entry entry = entry(path);
            return entry != null && test.test(entry);
        } catch (SluiceException e) {
            rethrowUnlessUnreadable(e);
            return true;
        }
    }

    /** A file or a folder. */
    sealed interface Entry permits Folder, StoredFile {}

    /** A folder. Walks of unlimited depth do not enter a linked one, which may lead in a circle. */
    record Folder(boolean linked) implements Entry {}

    /** For callers that pass over what cannot be read, but must still stop when they are cancelled. */
    static void rethrowUnlessUnreadable(SluiceException failure) {
        if (failure.code() != ErrorCode.IO) {
            throw failure;
        }
    }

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
