package io.sluice.catalog.cache;

import io.sluice.catalog.read.CsvFile;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides what is kept. A column takes another's place only if it was used twice since that one's last use. So a scan
 * of more than fits keeps the part that it has, where evicting the least recently used would lose each piece just
 * before it is wanted again.
 */
final class Cache {
    private static final int BYTES_PER_COLUMN = 200;
    private static final int BYTES_PER_REFERENCE = 8;

    private final Map<Object, CachedFile> files = new HashMap<>();

    /** All that holds memory, least recently used first. A file comes after its columns. */
    private final Set<Entry> entries = new LinkedHashSet<>();

    private volatile long bytes;

    long bytes() {
        return bytes;
    }

    /** Returns null if the file is unknown. Another version of it is forgotten. */
    @Nullable
    CachedFile find(CsvFile file, long statement) {
        return find(CachedFile.keyOf(file), file.sharedProfile(), statement);
    }

    private synchronized @Nullable CachedFile find(Object key, Object version, long statement) {
        CachedFile file = files.get(key);
        if (file == null) {
            return null;
        } else if (!file.version.equals(version)) {
            evict(file);
            return null;
        }
        file.noteUse(statement);
        touch(file);
        return file;
    }

    /** Returns whether the file was taken. */
    synchronized boolean add(CachedFile file, long statement, long limit) {
        if (find(file.key, file.version, statement) != null || !makeRoom(file.ownBytes(), limit, statement)) {
            return false;
        }
        files.put(file.key, file);
        file.noteUse(statement);
        charge(file, file.ownBytes());
        return true;
    }

    /** Returns a column's entry, which may be new, or null if there is no room even for that. */
    synchronized @Nullable CachedColumn column(CachedFile file, Object key, long statement, long limit) {
        CachedColumn column = file.columns.get(key);
        if (column == null && isKept(file) && makeRoom(BYTES_PER_COLUMN, limit, statement)) {
            column = new CachedColumn(file);
            file.columns.put(key, column);
            charge(file, BYTES_PER_COLUMN);
        }
        return column;
    }

    /** Returns whether an earlier statement has used the column too. The first should not pay for keeping it. */
    synchronized boolean noteUse(CachedColumn column, long statement) {
        column.noteUse(statement);
        if (column.contents != null) {
            touch(column);
            touch(column.file);
        }
        return column.previousUse != Entry.NEVER;
    }

    /** Returns false if there is no room. */
    synchronized boolean keep(CachedColumn column, int chunk, Segment segment, long limit) {
        CachedColumn.Contents contents = column.contents;
        if (contents != null && contents.segments[chunk] != null) {
            return true;
        }
        Chunks chunks = column.file.chunks;
        if (!grow(
                column,
                segment.bytes() + (contents == null ? (long) chunks.count() * BYTES_PER_REFERENCE : 0),
                limit)) {
            return false;
        }
        if (contents == null) {
            contents = new CachedColumn.Contents(chunks);
            column.contents = contents;
        }
        contents.segments[chunk] = segment;
        contents.rows += segment.size;
        return true;
    }

    /** Makes room for a column's contents to grow, unless they were evicted meanwhile. */
    synchronized boolean grow(CachedColumn column, CachedColumn.Contents contents, long more, long limit) {
        return contents.equals(column.contents) && grow(column, more, limit);
    }

    /** Gives way to running queries. */
    synchronized void shrinkTo(long limit) {
        while (bytes > limit && !entries.isEmpty()) {
            evict(eldest());
        }
    }

    /** Evicts what was not touched since a {@link System#nanoTime}. */
    synchronized void evictIdle(long since) {
        while (!entries.isEmpty() && eldest().touched - since < 0) {
            evict(eldest());
        }
    }

    private boolean grow(CachedColumn column, long more, long limit) {
        if (!isKept(column.file) || !makeRoom(more, limit, column.previousUse)) {
            return false;
        }
        charge(column, more);
        touch(column.file);
        return true;
    }

    private boolean isKept(CachedFile file) {
        return entries.contains(file);
    }

    /** Evicts only what was last used before a time. */
    private boolean makeRoom(long more, long limit, long usedBefore) {
        while (more <= limit && bytes + more > limit && eldest().lastUse < usedBefore) {
            evict(eldest());
        }
        return bytes + more <= limit;
    }

    private Entry eldest() {
        return entries.iterator().next();
    }

    private synchronized void charge(Entry entry, long more) {
        entry.bytes += more;
        bytes += more;
        touch(entry);
    }

    private void touch(Entry entry) {
        entry.touched = System.nanoTime();
        entries.remove(entry);
        entries.add(entry);
    }

    private synchronized void evict(Entry entry) {
        entries.remove(entry);
        bytes -= entry.bytes;
        entry.bytes = 0;
        if (entry instanceof CachedFile file) {
            files.remove(file.key);
            file.columns.values().forEach(this::evict);
        } else {
            ((CachedColumn) entry).contents = null;
        }
    }
}
