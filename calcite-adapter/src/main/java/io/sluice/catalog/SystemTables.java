package io.sluice.catalog;

import static io.sluice.column.DataType.BIGINT;
import static io.sluice.column.DataType.BOOLEAN;
import static io.sluice.column.DataType.VARCHAR;

import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.read.Damage;
import io.sluice.catalog.read.DamageList;
import io.sluice.catalog.read.ScanColumn;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.profile.ColumnProfile;
import io.sluice.profile.FileProfile;
import io.sluice.profile.Note;
import io.sluice.scan.Dialect;
import io.sluice.settings.Setting;
import io.sluice.settings.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables that tell what was detected. */
final class SystemTables {
    static final List<String> NAMES = List.of("bad_rows", "columns", "files");

    private static final int MOST_BAD_ROWS = 10_000;

    private static final List<Column> FILES = columns(
            new Column("file", VARCHAR),
            new Column("bytes", BIGINT),
            new Column("settings", VARCHAR),
            new Column("error", VARCHAR),
            new Column("charset", VARCHAR),
            new Column("separator", VARCHAR),
            new Column("quote_char", VARCHAR),
            new Column("escape_char", VARCHAR),
            new Column("comment_char", VARCHAR),
            new Column("header_line", BIGINT),
            new Column("skipped_lines", BIGINT),
            new Column("estimated_rows", BIGINT),
            new Column("notes", VARCHAR));

    private static final List<Column> COLUMNS = columns(
            new Column("column_name", VARCHAR),
            new Column("ordinal_position", BIGINT),
            new Column("data_type", VARCHAR),
            new Column("format", VARCHAR),
            new Column("declared", BOOLEAN),
            new Column("proved", BOOLEAN),
            new Column("text_value", VARCHAR),
            new Column("text_file", VARCHAR),
            new Column("text_line", BIGINT),
            new Column("text_reason", VARCHAR));

    private static final List<Column> BAD_ROWS = columns(
            new Column("file", VARCHAR),
            new Column("line", BIGINT),
            new Column("kind", VARCHAR),
            new Column("cause", VARCHAR),
            new Column("excerpt", VARCHAR));

    private SystemTables() {}

    static @Nullable Table find(Snapshot snapshot, String name) {
        String folded = name.toLowerCase(Locale.ROOT);
        return switch (folded) {
            case "files" -> about(snapshot, folded, FILES, (table, _) -> files(table));
            case "columns" -> about(snapshot, folded, COLUMNS, SystemTables::columns);
            case "bad_rows" -> about(snapshot, folded, BAD_ROWS, SystemTables::badRows);
            default -> null;
        };
    }

    private static Table about(
            Snapshot snapshot,
            String name,
            List<Column> columns,
            BiFunction<FileTable, Execution, List<List<@Nullable Object>>> rows) {
        return new SystemTable(
                Snapshot.SYSTEM_SCHEMA,
                name,
                columns,
                () -> snapshot.schemas().stream()
                        .filter(schema -> !schema.equals(Snapshot.SYSTEM_SCHEMA))
                        .toList(),
                snapshot::tables,
                (listed, execution) -> {
                    FileTable table = snapshot.fileTable(listed.get(0), listed.get(1));
                    return table == null ? List.of() : rows.apply(table, execution);
                });
    }

    private static List<List<@Nullable Object>> files(FileTable table) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (CsvFile file : table.files()) {
            SluiceException failure = file.failure();
            List<@Nullable Object> row = row(
                    file.stored().path(),
                    file.stored().size(),
                    file.settings().toString(),
                    failure == null ? null : failure.getMessage());
            if (failure == null) {
                FileProfile profile = file.profile();
                Dialect dialect = profile.layout().dialect();
                List<Note> notes = profile.notes();
                row.addAll(row(
                        profile.charset().name(),
                        dialect.separator(),
                        mark(dialect.quote()),
                        mark(dialect.escape()),
                        mark(dialect.comment()),
                        profile.headerLine() == 0 ? null : profile.headerLine(),
                        notes.stream().mapToLong(Note::lines).sum(),
                        file.estimateRows(),
                        notes.isEmpty()
                                ? null
                                : notes.stream().map(Note::message).collect(Collectors.joining("\n"))));
            }
            row.addAll(Collections.nCopies(FILES.size() - row.size(), null));
            rows.add(row);
        }
        return rows;
    }

    private static List<List<@Nullable Object>> columns(FileTable table, Execution execution) {
        TableShape shape = table.shape();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (int index = 0;
                index < shape.columns.size() && !shape.columns.get(index).hidden();
                index++) {
            Column column = shape.columns.get(index);
            Set<String> formats = new LinkedHashSet<>();
            boolean declared = false;
            boolean proved = true;
            TextValue text = null;
            if (shape.origins.get(index) instanceof ScanColumn.Data data) {
                for (Map.Entry<CsvFile, ColumnProfile> part : data.byFile().entrySet()) {
                    ColumnProfile own = part.getValue();
                    formats.add(own.format().description());
                    declared |= own.declared();
                    proved &= own.proved()
                            || (part.getKey().confirm(execution)
                                    && part.getKey().isProved(own));
                }
                text = column.type().isText() ? shape.textValue(data) : null;
            } else {
                formats.add("from the path");
            }
            rows.add(row(
                    column.name(),
                    index + 1L,
                    column.type().toString(),
                    String.join("; ", formats),
                    declared,
                    proved,
                    text == null ? null : text.cause().value(),
                    text == null ? null : text.file().name(),
                    text == null ? null : text.line(),
                    text == null ? null : text.cause().reason().phrase()));
        }
        return rows;
    }

    private static List<List<@Nullable Object>> badRows(FileTable table, Execution execution) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (CsvFile file : table.filesWith(SystemTables::skipping)) {
            int room = MOST_BAD_ROWS - rows.size();
            DamageList found = DamageList.of(file, room + 1, execution);
            List<Damage> damages = found.damages();
            for (int index = 0; index < Math.min(room, damages.size()); index++) {
                Damage damage = damages.get(index);
                rows.add(row(
                        file.stored().path(),
                        found.lines().get(index),
                        damage.treatment().adjective(),
                        damage.cause(),
                        damage.excerpt()));
            }
            if (damages.size() > room) {
                execution.warn("sluice.bad_rows lists only the first " + MOST_BAD_ROWS + " of " + table.name() + ".");
                break;
            }
        }
        return rows;
    }

    private static Settings skipping(Settings settings) {
        return settings.with(Setting.BAD_ROWS, "skip");
    }

    private static @Nullable String mark(int character) {
        return character == Dialect.NONE ? null : Character.toString(character);
    }

    private static List<@Nullable Object> row(@Nullable Object... values) {
        return new ArrayList<>(Arrays.asList(values));
    }

    private static List<Column> columns(Column... own) {
        return Stream.concat(
                        Stream.of(new Column("table_schema", VARCHAR), new Column("table_name", VARCHAR)),
                        Stream.of(own))
                .toList();
    }
}
