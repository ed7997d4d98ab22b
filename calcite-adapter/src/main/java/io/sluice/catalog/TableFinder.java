package io.sluice.catalog;

import static io.sluice.catalog.store.Listing.NAME_ORDER;

import io.sluice.catalog.store.Glob;
import io.sluice.catalog.store.Listing;
import io.sluice.catalog.store.Location;
import io.sluice.catalog.store.Store;
import io.sluice.catalog.store.StoredFile;
import io.sluice.catalog.store.Walker;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Goes from names to files and back without opening any. What a user types is only ever compared with listed names,
 * never resolved as a path, so {@code ..} and absolute names find nothing.
 */
final class TableFinder {

    private final Location location;
    private final Store store;
    private final FileNames names;
    private final Walker walker;
    private final Map<String, Listing> listings = new ConcurrentHashMap<>();

    /** A table's own spelling of its name, and its files. */
    record Found(String name, List<StoredFile> files) {}

    TableFinder(Location location, Store store, FileNames names, Walker walker) {
        this.location = location;
        this.store = store;
        this.names = names;
        this.walker = walker;
    }

    /** The readable folders at the top that are not tables, among those whose names may start as wanted. */
    List<String> schemaFolders(Predicate<String> mayStart) {
        return list("").names().stream()
                .filter(mayStart)
                .filter(child -> isSchemaFolder(child) && canList(child))
                .toList();
    }

    @Nullable
    String schemaFolder(String name) {
        return pick(name, list("").startingWith(name), child -> isSchemaFolder(child) ? child : null);
    }

    /**
     * Looks only at the files whose names may start as wanted. Files that differ only in their extensions are taken or
     * left together, since their table names depend on each other.
     */
    List<String> tables(String folder, Predicate<String> mayStart) {
        Set<String> tables = new TreeSet<>(NAME_ORDER);
        List<String> children = new ArrayList<>(list(folder).names());
        children.removeIf(child -> !mayStart.test(sharedStart(child)));
        children.sort(names.claimToStem().thenComparing(NAME_ORDER));
        Set<String> trees = new TreeSet<>(NAME_ORDER);
        for (String child : children) {
            String table = fileTableName(folder, child);
            if (table != null && !tables.add(table) && names.indexedTable(child) == null) {
                tables.add(child);
            } else if (table == null && isTree(Store.child(folder, child))) {
                trees.add(child);
            }
        }
        tables.addAll(trees);
        if (folder.isEmpty() && mayStart.test(location.name()) && isRootATable()) {
            tables.add(location.name());
        }
        return List.copyOf(tables);
    }

    @Nullable
    Found find(String folder, String name) {
        Found found = findPath(folder, name);
        if (found != null) {
            return found;
        } else if (folder.isEmpty() && name.equalsIgnoreCase(location.name()) && isRootATable()) {
            Glob glob = location.glob();
            List<StoredFile> files = new ArrayList<>();
            if (glob != null) {
                files.addAll(matches(glob, ""));
            } else {
                collect("", false, false, files);
            }
            return of(location.name(), files);
        }
        Glob glob = Glob.parse(name);
        return glob == null ? null : of(name, matches(glob, folder));
    }

    private @Nullable Found findPath(String start, String path) {
        String folder = start;
        String spelled = "";
        String[] parts = path.split("/", -1);
        for (int index = 0; index < parts.length - 1; index++) {
            String parent = folder;
            String child = pick(
                    parts[index],
                    list(parent).startingWith(parts[index]),
                    name -> mayBeFolder(Store.child(parent, name)) ? name : null);
            if (child == null) {
                return null;
            }
            folder = Store.child(parent, child);
            spelled = Store.child(spelled, child);
        }
        Found found = findChild(folder, parts[parts.length - 1]);
        return found == null ? null : new Found(Store.child(spelled, found.name), found.files);
    }

    private @Nullable Found findChild(String folder, String name) {
        List<String> candidates =
                new ArrayList<>(name.isEmpty() ? List.of() : list(folder).startingWith(name));
        candidates.removeIf(child -> !child.equalsIgnoreCase(name) && !name.equalsIgnoreCase(tableName(child)));
        candidates.sort(names.claimToStem());
        String child = pick(name, candidates, candidate -> fileTableName(folder, candidate));
        if (child != null && names.indexedTable(child) != null) {
            String table = String.valueOf(names.indexedTable(child));
            List<StoredFile> files = new ArrayList<>();
            candidates.stream()
                    .filter(other -> table.equals(names.indexedTable(other)))
                    .sorted(NAME_ORDER)
                    .forEach(other -> files.addAll(filesAt(Store.child(folder, other))));
            return of(table, files);
        } else if (child != null) {
            return of(String.valueOf(tableName(child)), filesAt(Store.child(folder, child)));
        }
        child = pick(name, candidates, candidate -> candidate.equals(Settings.FILE_NAME) ? null : candidate);
        return child == null ? null : of(child, filesAt(Store.child(folder, child)));
    }

    /** The candidate that goes by a name: one that spells it exactly, or else the only spelling there is. */
    private static @Nullable String pick(
            String name, List<String> candidates, Function<String, @Nullable String> nameOf) {
        String first = null;
        Set<String> spellings = new TreeSet<>();
        for (String candidate : candidates) {
            String spelling = nameOf.apply(candidate);
            if (name.equals(spelling)) {
                return candidate;
            } else if (spelling != null && spelling.equalsIgnoreCase(name)) {
                first = first == null ? candidate : first;
                spellings.add(spelling);
            }
        }
        if (spellings.size() > 1) {
            throw new SluiceException(
                    ErrorCode.UNKNOWN_TABLE,
                    name + " could be " + String.join(" or ", spellings) + ". Spell it as one of them.");
        }
        return first;
    }

    /** What a name with a data extension calls its table. */
    private @Nullable String tableName(String child) {
        if (location.kind() == Location.Kind.ONE_FILE) {
            return names.anyStem(child);
        }
        String indexed = names.indexedTable(child);
        Glob glob = location.glob();
        return indexed != null
                ? indexed
                : glob != null && glob.spellsExtension() && child.indexOf('.') > 0
                        ? names.anyStem(child)
                        : names.stem(child);
    }

    /** The name of the table, if the child is a file, or a folder of parts such as Spark writes. */
    private @Nullable String fileTableName(String folder, String child) {
        String table = tableName(child);
        return table != null && store.mayBe(Store.child(folder, child), _ -> true) ? table : null;
    }

    /** What a file's name has in common with every name that its table may get. */
    private String sharedStart(String child) {
        String indexed = names.indexedTable(child);
        String name = indexed != null ? indexed : child;
        int dot = name.indexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    private List<StoredFile> filesAt(String path) {
        List<StoredFile> files = new ArrayList<>();
        Store.Entry entry = store.entry(path);
        if (entry instanceof StoredFile file) {
            files.add(file);
        } else if (entry != null) {
            collect(path, true, false, files);
        }
        return files;
    }

    /** Gathers a folder's own files, if asked to, and all that lie beneath its {@code key=value} folders. */
    private void collect(String folder, boolean ownFiles, boolean insideKey, List<StoredFile> all) {
        walker.visit(list(folder).names(), all, (child, files) -> {
            String path = Store.child(folder, child);
            Store.Entry entry = store.entry(path);
            if (entry instanceof StoredFile file && ownFiles && tableName(child) != null) {
                files.add(file);
            } else if (entry instanceof Store.Folder sub
                    && !sub.linked()
                    && (FileNames.isKeyFolder(child) || (insideKey && !child.startsWith("_")))) {
                collect(path, true, true, files);
            }
        });
    }

    private List<StoredFile> matches(Glob glob, String folder) {
        return glob.find(store, walker, folder).stream()
                .filter(file -> glob.spellsExtension()
                        ? !Store.lastPart(file.path()).equals(Settings.FILE_NAME)
                        : tableName(Store.lastPart(file.path())) != null)
                .toList();
    }

    private boolean isSchemaFolder(String child) {
        return names.stem(child) == null && !FileNames.isKeyFolder(child) && mayBeFolder(child) && !isTree(child);
    }

    private boolean isRootATable() {
        return location.glob() != null || hasKeyFolders("");
    }

    /** Whether a path is a folder that holds {@code key=value} folders, and is not itself one. */
    private boolean isTree(String path) {
        return !FileNames.isKeyFolder(Store.lastPart(path))
                && mayBeFolder(path)
                && canList(path)
                && hasKeyFolders(path);
    }

    private boolean hasKeyFolders(String folder) {
        return list(folder).names().stream()
                .anyMatch(child -> FileNames.isKeyFolder(child) && mayBeFolder(Store.child(folder, child)));
    }

    private boolean mayBeFolder(String path) {
        return store.mayBe(path, entry -> entry instanceof Store.Folder);
    }

    private boolean canList(String folder) {
        try {
            var _ = list(folder);
            return true;
        } catch (SluiceException e) {
            Store.rethrowUnlessUnreadable(e);
            return false;
        }
    }

    private Listing list(String folder) {
        return listings.computeIfAbsent(folder, store::list);
    }

    private static @Nullable Found of(String name, List<StoredFile> files) {
        return files.isEmpty() ? null : new Found(name, files);
    }
}
