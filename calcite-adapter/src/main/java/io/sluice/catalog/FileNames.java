package io.sluice.catalog;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.sluice.catalog.store.Compression;
import io.sluice.catalog.store.Store;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.settings.Setting;
import io.sluice.settings.Settings;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the names of files and folders say: which hold data, what their tables are called, and the keys in them. */
final class FileNames {
    private static final List<String> USUAL_EXTENSIONS = List.of(".csv", ".tsv", ".tab", ".psv", ".txt");
    /** What Hive and Spark call the folder of a NULL key. */
    private static final String NULL_KEY = "__HIVE_DEFAULT_PARTITION__";

    private final List<String> extensions;
    private final @Nullable Pattern indexed;
    private final List<String> tailParts;

    FileNames(Settings settings) {
        extensions = settings.isSet(Setting.FILE_EXTENSION)
                ? List.of(settings.get(Setting.FILE_EXTENSION).strip().replaceFirst("^(?=\\p{Alnum})", "."))
                : USUAL_EXTENSIONS;
        if (settings.isTrue(Setting.INDEXED_FILES) && !settings.isSet(Setting.FILE_TAIL_PATTERN)) {
            throw new SluiceException(ErrorCode.INVALID_SETTING, "indexedFiles=true needs a fileTailPattern.");
        }
        indexed = settings.isTrue(Setting.INDEXED_FILES)
                ? Pattern.compile("(.+?)(?:" + settings.get(Setting.FILE_TAIL_PATTERN) + ")")
                : null;
        tailParts = settings.isSet(Setting.FILE_TAIL_PARTS)
                ? List.of(settings.get(Setting.FILE_TAIL_PARTS).strip().split(" *, *"))
                : List.of();
    }

    /** The name without its extensions, or null if they are not those of data. */
    @Nullable
    String stem(String name) {
        int rank = extensionRank(name);
        if (rank < 0) {
            return null;
        }
        String plain = Compression.of(name).strip(name);
        return plain.substring(0, plain.length() - extensions.get(rank).length());
    }

    /** The name without its extensions, whatever they are. */
    String anyStem(String name) {
        String stem = stem(name);
        String plain = Compression.of(name).strip(name);
        return stem != null ? stem : plain.lastIndexOf('.') > 0 ? plain.substring(0, plain.lastIndexOf('.')) : plain;
    }

    /**
     * Decides which file gives its table the name without an extension, when several differ only in their extensions.
     */
    Comparator<String> claimToStem() {
        return Comparator.comparingInt(this::extensionRank).thenComparing(Compression::of);
    }

    /** The table of CsvJdbc's indexed files that a file is part of, or null. */
    @Nullable
    String indexedTable(String name) {
        Matcher match = matchIndexed(name);
        return match == null ? null : match.group(1);
    }

    static boolean isKeyFolder(String name) {
        return name.indexOf('=') > 0;
    }

    /** The keys in a file's path, in order, each with its value or null. */
    Map<String, @Nullable String> keys(String path) {
        Map<String, @Nullable String> keys = new LinkedHashMap<>();
        for (String folder : Store.parent(path).split("/", -1)) {
            if (isKeyFolder(folder)) {
                int equals = folder.indexOf('=');
                String value = Settings.decode(folder.substring(equals + 1));
                keys.put(
                        Settings.decode(folder.substring(0, equals)),
                        value.isEmpty() || value.equals(NULL_KEY) ? null : value);
            }
        }
        Matcher match = matchIndexed(Store.lastPart(path));
        for (int part = 0; match != null && part < Math.min(tailParts.size(), match.groupCount() - 1); part++) {
            keys.put(tailParts.get(part), match.group(part + 2));
        }
        return keys;
    }

    private @Nullable Matcher matchIndexed(String name) {
        String stem = indexed == null ? null : stem(name);
        Matcher match = indexed == null || stem == null ? null : indexed.matcher(stem);
        return match != null && match.matches() ? match : null;
    }

    private int extensionRank(String name) {
        String plain = Compression.of(name).strip(name);
        for (int rank = 0; rank < extensions.size(); rank++) {
            String extension = extensions.get(rank);
            int start = plain.length() - extension.length();
            if (start > 0 && plain.regionMatches(true, start, extension, 0, extension.length())) {
                return rank;
            }
        }
        return -1;
    }
}
