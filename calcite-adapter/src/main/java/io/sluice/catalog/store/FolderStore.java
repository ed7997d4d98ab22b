package io.sluice.catalog.store;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.task.Cancellation;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A folder of the file system. */
final class FolderStore implements Store {
    /** Smaller folders are listed for every statement, which is right even where their times are not kept. */
    private static final int LARGE_FOLDER = 1000;

    private static final char UNDECODED = '\uFFFD';

    /** Two of the attribute bits that Windows keeps for a file. */
    private static final int WINDOWS_DIRECTORY = 0x10;

    private static final int WINDOWS_REPARSE_POINT = 0x400;

    private final Path root;
    private final @Nullable String namedFile;
    private final Map<String, KeptListing> largeFolders;
    private final InstantSource clock;
    private final Cancellation cancellation;

    /** By path, the listed names that the JVM's locale cannot spell, and that no string therefore leads to. */
    private final Map<String, Path> unspelled = new ConcurrentHashMap<>();

    /** The listing of a large folder, which holds until the folder changes. */
    record KeptListing(FileVersion version, Listing listing, Map<String, Path> unspelled) {}

    /**
     * Opens a folder for one statement.
     *
     * @param root a real path, with no link in it
     * @param namedFile a file that the URL itself names, and which may therefore be a link to anywhere that a URL may point
     */
    FolderStore(
            Path root,
            @Nullable String namedFile,
            Map<String, KeptListing> largeFolders,
            InstantSource clock,
            Cancellation cancellation) {
        this.root = root;
        this.namedFile = namedFile;
        this.largeFolders = largeFolders;
        this.clock = clock;
        this.cancellation = cancellation;
    }

    /**
     * Tells what is at a real path. Java calls every reparse point of Windows "other", though those of OneDrive and of
     * deduplicated shares are read like any file or folder.
     */
    static FileVersion.Kind kindOf(Path real, FileVersion version) throws IOException {
        FileVersion.Kind kind = version.kind();
        if (kind == FileVersion.Kind.OTHER
                && isWindows(real)
                && Files.getAttribute(real, "dos:attributes", LinkOption.NOFOLLOW_LINKS) instanceof Integer bits
                && (bits & WINDOWS_REPARSE_POINT) != 0) {
            return (bits & WINDOWS_DIRECTORY) != 0 ? FileVersion.Kind.FOLDER : FileVersion.Kind.FILE;
        }
        return kind;
    }

    @Override
    public Listing list(String folder) {
        cancellation.check();
        if (namedFile != null) {
            return new Listing(List.of(namedFile));
        }
        try {
            Path real = resolve(folder).toRealPath();
            FileVersion version = FileVersion.of(real);
            KeptListing kept = largeFolders.get(folder);
            if (kept != null && kept.version.equals(version)) {
                unspelled.putAll(kept.unspelled);
                return kept.listing;
            }
            boolean settled = version.isSettled(clock);
            Map<String, Path> own = new HashMap<>();
            Listing listing = new Listing(real.startsWith(root) ? names(folder, real, own) : List.of());
            unspelled.putAll(own);
            if (settled && listing.names().size() >= LARGE_FOLDER) {
                largeFolders.put(folder, new KeptListing(version, listing, own));
            } else {
                largeFolders.remove(folder);
            }
            return listing;
        } catch (IOException | DirectoryIteratorException e) {
            throw new SluiceException(
                    ErrorCode.IO,
                    "Cannot list " + resolve(folder) + ": " + e + ". Make it readable, or name files outside it.",
                    e);
        }
    }

    @Override
    public @Nullable Entry entry(String path) {
        cancellation.check();
        try {
            Path place = resolve(path);
            FileVersion version = FileVersion.of(place);
            if (version.kind() == FileVersion.Kind.FILE) {
                return new DiskFile(path, place, version);
            } else if (version.kind() == FileVersion.Kind.LINK) {
                return follow(path, place);
            }
            // A junction of Windows does not count as a link, so there every folder is traced.
            return version.kind() == FileVersion.Kind.FOLDER && !isWindows(place)
                    ? new Folder(false)
                    : trace(path, place);
        } catch (NoSuchFileException | InvalidPathException _) {
            return null;
        } catch (IOException e) {
            throw new SluiceException(ErrorCode.IO, "Cannot read " + path + ": " + e, e);
        }
    }

    private @Nullable Entry follow(String path, Path link) {
        try {
            return trace(path, link);
        } catch (IOException _) {
            // The link leads to nothing, or to itself.
            return null;
        }
    }

    private @Nullable Entry trace(String path, Path place) throws IOException {
        Path real = path.equals(namedFile) ? Roots.trace(place) : place.toRealPath();
        if (!real.startsWith(root) && !path.equals(namedFile)) {
            return null;
        }
        FileVersion version = FileVersion.of(real);
        return switch (kindOf(real, version)) {
            case FILE -> new DiskFile(path, real, version);
            case FOLDER ->
                new Folder(!real.equals(resolve(Store.parent(path)).toRealPath().resolve(place.getFileName())));
            case LINK, OTHER -> null;
        };
    }

    private static boolean isWindows(Path path) {
        return !path.getFileSystem().supportedFileAttributeViews().contains("unix")
                && path.getFileSystem().supportedFileAttributeViews().contains("dos");
    }

    private Path resolve(String path) {
        if (unspelled.isEmpty() || path.isEmpty()) {
            return root.resolve(path);
        }
        Path listed = unspelled.get(path);
        return resolve(Store.parent(path))
                .resolve(listed != null ? listed : root.getFileSystem().getPath(Store.lastPart(path)));
    }

    private List<String> names(String folder, Path place, Map<String, Path> unspelled) throws IOException {
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(place)) {
            for (Path child : children) {
                cancellation.check();
                String name = child.getFileName().toString();
                if (name.indexOf(UNDECODED) >= 0) {
                    name = nameInUri(child.toUri());
                    unspelled.put(Store.child(folder, name), child.getFileName());
                }
                names.add(name);
            }
        }
        return names;
    }

    /** A URI has the name's own bytes. They are read as UTF-8, or else stay escaped, so that no two names are alike. */
    private static String nameInUri(URI uri) {
        String name = new File(uri.getPath()).getName();
        return name.indexOf(UNDECODED) < 0 ? name : new File(uri.getRawPath()).getName();
    }
}
