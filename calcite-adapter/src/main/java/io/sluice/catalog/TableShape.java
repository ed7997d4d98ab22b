package io.sluice.catalog;

import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.read.ScanColumn;
import io.sluice.column.DataType;
import io.sluice.profile.ColumnProfile;
import io.sluice.settings.Setting;
import io.sluice.value.format.TextCause;
import io.sluice.value.inference.TypeWidening;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The columns of a table: those of its files, matched by name and widened; keys; {@code _file} and {@code _line}. */
final class TableShape {
    /** The files that give it columns. One that cannot be read fails only the statements that need its rows. */
    final List<CsvFile> readable;

    final List<Column> columns = new ArrayList<>();
    final List<ScanColumn> origins = new ArrayList<>();

    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    TableShape(List<CsvFile> files, FileNames names) {
        readable = readable(files);
        List<ScanColumn.PerFile> keys = KeyColumns.of(files, names);
        List<String> order = new ArrayList<>();
        Map<String, Map<CsvFile, ColumnProfile>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (CsvFile file : readable) {
            for (ColumnProfile column : file.profile().columns()) {
                Map<CsvFile, ColumnProfile> same = byName.computeIfAbsent(column.name(), _ -> new LinkedHashMap<>());
                if (same.isEmpty()) {
                    order.add(column.name());
                }
                same.put(file, column);
            }
        }
        taken.addAll(order);
        boolean keysFirst = files.getFirst().settings().isTrue(Setting.FILE_TAIL_PREPEND);
        List<ScanColumn.PerFile> shadowed =
                keys.stream().filter(key -> taken.contains(key.name())).toList();
        List<ScanColumn.PerFile> visible =
                keys.stream().filter(key -> !taken.contains(key.name())).toList();
        if (keysFirst) {
            visible.forEach(key -> addPerFile(key, false));
        }
        order.forEach(name -> addData(name, byName.getOrDefault(name, Map.of())));
        if (!keysFirst) {
            visible.forEach(key -> addPerFile(key, false));
        }
        shadowed.forEach(key -> addPerFile(key, true));
        addPerFile(
                new ScanColumn.PerFile(
                        "_file", DataType.VARCHAR, file -> file.stored().path()),
                true);
        add(new ScanColumn.Line(unique("_line")), true, null);
    }

    /**
     * The first value that forces a column to be text in some file, or else one whose type conflicts with the other
     * files. Null if there is none.
     */
    @Nullable
    TextValue textValue(ScanColumn.Data data) {
        ColumnProfile first = null;
        Map.Entry<CsvFile, ColumnProfile> unlike = null;
        for (Map.Entry<CsvFile, ColumnProfile> part : data.byFile().entrySet()) {
            ColumnProfile column = part.getValue();
            if (column.textCause() != null) {
                return textValue(data.name(), part, column.textCause());
            }
            if (unlike == null && !column.type().isText() && !column.evidence().isEmpty()) {
                first = first == null ? column : first;
                unlike = TypeWidening.commonType(List.of(first, column)).isText() ? part : null;
            }
        }
        return unlike == null
                ? null
                : textValue(data.name(), unlike, unlike.getValue().evidence().blameForMixture());
    }

    private TextValue textValue(String name, Map.Entry<CsvFile, ColumnProfile> part, TextCause cause) {
        CsvFile file = part.getKey();
        ColumnProfile column = part.getValue();
        return new TextValue(
                name,
                cause,
                file.known(),
                file.sharedProfile(),
                readable.size() > 1 ? "" : file.profile().input().settingPrefix(),
                column.evidence().isCastable(column.conventions()));
    }

    private static List<CsvFile> readable(List<CsvFile> files) {
        List<CsvFile> withText = files.stream()
                .filter(file -> file.failure() == null && (file.profile().headerLine() > 0 || file.estimateRows() > 0))
                .toList();
        // Asking each for its profile throws the first failure.
        return withText.isEmpty() ? files : withText;
    }

    private void addData(String name, Map<CsvFile, ColumnProfile> byFile) {
        if (byFile.size() > 1) {
            Iterator<ColumnProfile> together =
                    ColumnProfile.readTogether(byFile.values()).iterator();
            byFile.replaceAll((_, _) -> together.next());
        }
        List<ColumnProfile> inFiles = List.copyOf(byFile.values());
        DataType type = inFiles.size() == 1 ? inFiles.getFirst().type() : TypeWidening.commonType(inFiles);
        List<CsvFile> sampled = new ArrayList<>();
        byFile.forEach((file, column) -> {
            if (!column.proved()) {
                sampled.add(file);
            }
        });
        ScanColumn.Data data = new ScanColumn.Data(name, type, byFile, sampled);
        boolean doubtful = type.isText()
                && (inFiles.stream().anyMatch(column -> column.doubtful() || TextValue.isCode(column.textCause()))
                        || inFiles.stream()
                                        .filter(column -> !column.type().isText())
                                        .count()
                                > inFiles.size() / 2);
        add(data, false, doubtful ? textValue(data) : null);
    }

    private void addPerFile(ScanColumn.PerFile column, boolean hidden) {
        add(new ScanColumn.PerFile(unique(column.name()), column.type(), column.value()), hidden, null);
    }

    private void add(ScanColumn origin, boolean hidden, Column.@Nullable Doubt doubt) {
        origins.add(origin);
        columns.add(new Column(origin.name(), origin.type(), hidden, doubt));
    }

    private String unique(String wanted) {
        String name = wanted;
        while (!taken.add(name)) {
            name = "_" + name;
        }
        return name;
    }
}
