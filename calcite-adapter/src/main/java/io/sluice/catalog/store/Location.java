package io.sluice.catalog.store;

import com.google.common.base.CharMatcher;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.task.Cancellation;
import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the path in a URL names.
 *
 * @param name the name of the folder or archive
 * @param glob the pattern that picks the files, if the path has one
 * @param stores gives the files as they are now, in a store that stops answering once its statement is cancelled
 */
public record Location(Kind kind, String name, @Nullable Glob glob, Function<Cancellation, Store> stores) {
    private static final String CLASS_PATH = "classpath:";

    /** Whether a path names many files or one. */
    public enum Kind {
        TREE,
        ONE_FILE
    }

    /** Opens the path of a URL, which may be a file URI or start with {@code classpath:}. */
    public static Location of(String typed, InstantSource clock) {
        String path = FileUri.toPath(typed, File.separatorChar == '\\');
        if (path.isBlank()) {
            throw new SluiceException(
                    ErrorCode.CANNOT_CONNECT, "The URL names no path. Write it as jdbc:csv:/path/to/folder.");
        }
        try {
            Location location = path.startsWith(CLASS_PATH) ? onClassPath(path, clock) : onDisk(path, clock);
            // Reads an archive's directory, so that a broken one fails now.
            var _ = location.store();
            return location;
        } catch (IOException | URISyntaxException | InvalidPathException e) {
            throw new SluiceException(ErrorCode.CANNOT_CONNECT, "Cannot open " + path + ": " + e, e);
        } catch (SluiceException e) {
            throw new SluiceException(ErrorCode.CANNOT_CONNECT, String.valueOf(e.getMessage()), e.getCause());
        }
    }

    /** Gives the files as they are now, for work that cannot be cancelled. */
    public Store store() {
        return stores.apply(new Cancellation());
    }

    private static Location onDisk(String typed, InstantSource clock) throws IOException {
        if (new File(typed).exists()) {
            return at(Path.of(typed), clock);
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
        Location folder = at(start, clock);
        if (!glob.matchesAny(folder.store())) {
            throw missing(typed + " matches no file");
        }
        return new Location(Kind.TREE, folder.name, glob, folder.stores.andThen(glob::filter));
    }

    private static boolean canSpell(String path) {
        try {
            var _ = Path.of(CharMatcher.ascii().removeFrom(path));
            return true;
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** Opens a folder, a file or a zip archive that exists. */
    public static Location at(Path path, InstantSource clock) throws IOException {
        Roots.check(path, path.toString());
        Path absolute = path.toAbsolutePath();
        Path fileName = absolute.normalize().getFileName();
        String name = fileName == null ? "root" : fileName.toString();
        Path real = absolute.toRealPath();
        FileVersion.Kind kind = FolderStore.kindOf(real, FileVersion.of(real));
        if (kind == FileVersion.Kind.FOLDER) {
            return inFolder(Kind.TREE, name, absolute, null, clock);
        } else if (kind != FileVersion.Kind.FILE) {
            throw missing(path + " is neither a folder nor an ordinary file");
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            return inArchive(name.substring(0, name.length() - ".zip".length()), new ZipArchive(absolute, clock), "");
        }
        return inFolder(Kind.ONE_FILE, name, absolute.resolveSibling("."), name, clock);
    }

    private static Location inFolder(
            Kind kind, String name, Path folder, @Nullable String namedFile, InstantSource clock) {
        Map<String, FolderStore.KeptListing> largeFolders = new ConcurrentHashMap<>();
        return new Location(kind, name, null, cancellation -> {
            try {
                // Traced for each statement, since a link to the current data may be moved.
                return new FolderStore(Roots.trace(folder), namedFile, largeFolders, clock, cancellation);
            } catch (IOException e) {
                throw new SluiceException(ErrorCode.IO, "Cannot open " + folder + ": " + e, e);
            }
        });
    }

    private static Location inArchive(String name, Archive archive, String prefix) {
        return new Location(Kind.TREE, name, null, cancellation -> new ArchiveStore(archive, prefix, cancellation));
    }

    private static Location onClassPath(String path, InstantSource clock) throws IOException, URISyntaxException {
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
            return at(Path.of(url.toURI()), clock);
        } else if (!(url.openConnection() instanceof JarURLConnection)) {
            throw missing(path + " is in neither a folder nor a jar, but at " + url);
        }
        String entry = String.valueOf(((JarURLConnection) url.openConnection()).getEntryName());
        String prefix = entry.endsWith("/") ? entry : entry + "/";
        String name = Store.lastPart(resource);
        Location folder = inArchive(name, new ClassPathJar(url), prefix);
        if (!folder.store().list("").names().isEmpty()) {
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
