package io.sluice.catalog.store;

import com.google.common.base.CharMatcher;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * What the path in a URL names.
 *
 * @param name that of the folder or archive
 * @param glob the pattern that picks the files, if the path has one
 * @param stores gives the files as they are now
 */
public record Location(Kind kind, String name, @Nullable Glob glob, Supplier<Store> stores) {
    private static final String CLASS_PATH = "classpath:";

    /** Whether a path names many files or one. */
    public enum Kind {
        TREE,
        ONE_FILE
    }

    public static Location of(String path) {
        if (path.isBlank()) {
            throw new SluiceException(
                    ErrorCode.CANNOT_CONNECT, "The URL names no path. Write it as jdbc:csv:/path/to/folder.");
        }
        try {
            Location location = path.startsWith(CLASS_PATH) ? onClassPath(path) : onDisk(path);
            // Reads an archive's directory, so that a broken one fails now.
            var _ = location.stores.get();
            return location;
        } catch (IOException | URISyntaxException | InvalidPathException e) {
            throw new SluiceException(ErrorCode.CANNOT_CONNECT, "Cannot open " + path + ": " + e, e);
        } catch (SluiceException e) {
            throw new SluiceException(ErrorCode.CANNOT_CONNECT, String.valueOf(e.getMessage()), e.getCause());
        }
    }

    private static Location onDisk(String typed) throws IOException {
        if (new File(typed).exists()) {
            return at(Path.of(typed));
        }
        if (!canSpell(typed)) {
            throw missing(typed + " cannot be spelled in the JVM's locale. Start Java with LC_ALL=C.UTF-8");
        }
        String path = typed.replace(File.separatorChar, '/');
        // The folder's own name may have brackets, so the pattern starts where the path ceases to exist.
        int cut = path.lastIndexOf('/');
        while (cut > 0 && !new File(path.substring(0, cut + 1)).isDirectory()) {
            cut = path.lastIndexOf('/', cut - 1);
        }
        Path start = Path.of(cut < 0 ? "." : path.substring(0, cut + 1));
        Roots.check(start, typed);
        String pattern = path.substring(cut + 1);
        int slash = pattern.indexOf('/');
        Glob glob = slash >= 0 && slash < Glob.firstWildcard(pattern) ? null : Glob.parse(pattern);
        if (glob == null) {
            throw missing(typed + " does not exist" + (new File(typed).isAbsolute() ? "" : " in " + workingFolder()));
        }
        Location folder = at(start);
        if (glob.find(folder.stores.get(), Walker.ALONE, "").isEmpty()) {
            throw missing(typed + " matches no file");
        }
        return new Location(Kind.TREE, folder.name, glob, () -> glob.filter(folder.stores.get()));
    }

    private static boolean canSpell(String path) {
        try {
            var _ = Path.of(CharMatcher.ascii().removeFrom(path));
            return true;
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static Location at(Path path) throws IOException {
        Roots.check(path, path.toString());
        Path absolute = path.toAbsolutePath();
        Path fileName = absolute.normalize().getFileName();
        String name = fileName == null ? "root" : fileName.toString();
        if (Files.isDirectory(absolute)) {
            return inFolder(Kind.TREE, name, absolute, null);
        } else if (!Files.isRegularFile(absolute)) {
            throw missing(path + " is neither a folder nor an ordinary file");
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            // The format's own encoding, for the names that are not marked as UTF-8.
            ArchiveStore.Archive archive =
                    () -> new ZipFile(Roots.trace(absolute).toFile(), Charset.forName("IBM437"));
            return inArchive(name.substring(0, name.length() - ".zip".length()), absolute.toString(), archive, "");
        }
        return inFolder(Kind.ONE_FILE, name, absolute.resolveSibling("."), name);
    }

    private static Location inFolder(Kind kind, String name, Path folder, @Nullable String namedFile) {
        Map<String, FolderStore.KeptListing> largeFolders = new ConcurrentHashMap<>();
        return new Location(kind, name, null, () -> {
            try {
                // Traced for each statement, since a link to the current data may be moved.
                return new FolderStore(Roots.trace(folder), namedFile, largeFolders);
            } catch (IOException e) {
                throw new SluiceException(ErrorCode.IO, "Cannot open " + folder + ": " + e, e);
            }
        });
    }

    private static Location inArchive(String name, String place, ArchiveStore.Archive archive, String prefix) {
        return new Location(Kind.TREE, name, null, () -> new ArchiveStore(place, archive, prefix));
    }

    private static Location onClassPath(String path) throws IOException, URISyntaxException {
        String resource = path.substring(CLASS_PATH.length()).replaceAll("^/+|/+$", "");
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        URL inContext = context == null ? null : context.getResource(resource);
        URL url = inContext != null ? inContext : Location.class.getResource("/" + resource);
        if (url == null || !url.getProtocol().equals("file")) {
            Roots.checkUnconfined(path);
        }
        if (url == null) {
            throw missing(path + " is not on the class path");
        } else if (url.getProtocol().equals("file")) {
            return at(Path.of(url.toURI()));
        } else if (!(url.openConnection() instanceof JarURLConnection)) {
            throw missing(path + " is in neither a folder nor a jar, but at " + url);
        }
        ArchiveStore.Archive jar = () -> {
            JarURLConnection connection = (JarURLConnection) url.openConnection();
            connection.setUseCaches(false);
            return connection.getJarFile();
        };
        String entry = String.valueOf(((JarURLConnection) url.openConnection()).getEntryName());
        String prefix = entry.endsWith("/") ? entry : entry + "/";
        String name = Store.lastPart(resource);
        Location folder = inArchive(name, url.toString(), jar, prefix);
        if (!folder.stores.get().list("").names().isEmpty()) {
            return folder;
        }
        throw missing(path + " is not a folder with files. Name the folder that holds them");
    }

    private static Path workingFolder() {
        return Path.of("").toAbsolutePath();
    }

    private static SluiceException missing(String problem) {
        return new SluiceException(ErrorCode.CANNOT_CONNECT, "The path " + problem + ".");
    }
}
