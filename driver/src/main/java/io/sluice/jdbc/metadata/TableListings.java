package io.sluice.jdbc.metadata;

import io.sluice.catalog.Column;
import io.sluice.catalog.Snapshot;
import io.sluice.catalog.Table;
import io.sluice.column.DataType;
import io.sluice.engine.Session;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.jdbc.results.ResultBuilder;
import io.sluice.jdbc.types.SqlType;
import java.sql.DatabaseMetaData;
import java.sql.PseudoColumnUsage;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists schemas, tables and columns as they are now. Only the columns need files opened. */
final class TableListings {
    private static final String SYSTEM_TABLE = "SYSTEM TABLE";
    private static final String TABLE = "TABLE";
    private static final String VIEW = "VIEW";

    private static final String TABLES = """
            TABLE_CAT TABLE_SCHEM TABLE_NAME TABLE_TYPE REMARKS TYPE_CAT TYPE_SCHEM TYPE_NAME
            SELF_REFERENCING_COL_NAME REF_GENERATION
            """;
    private static final String COLUMNS = """
            TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE:int TYPE_NAME COLUMN_SIZE:int BUFFER_LENGTH:int
            DECIMAL_DIGITS:int NUM_PREC_RADIX:int NULLABLE:int REMARKS COLUMN_DEF SQL_DATA_TYPE:int
            SQL_DATETIME_SUB:int CHAR_OCTET_LENGTH:int ORDINAL_POSITION:int IS_NULLABLE SCOPE_CATALOG SCOPE_SCHEMA
            SCOPE_TABLE SOURCE_DATA_TYPE:int IS_AUTOINCREMENT IS_GENERATEDCOLUMN
            """;
    private static final String PSEUDO_COLUMNS = """
            TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE:int COLUMN_SIZE:int DECIMAL_DIGITS:int
            NUM_PREC_RADIX:int COLUMN_USAGE REMARKS CHAR_OCTET_LENGTH:int IS_NULLABLE
            """;

    private final Session session;
    private final Snapshot snapshot;
    private final List<String> schemas;

    private record Entry(String schema, String name, String type) {}

    /** Restricts the listings to the schemas that match. Sluice has no catalogs, so naming one matches nothing. */
    TableListings(Session session, @Nullable String catalog, @Nullable String schemaPattern) {
        this.session = session;
        snapshot = session.catalog().snapshot();
        boolean inNoCatalog = new NamePattern(catalog).matches("");
        NamePattern wanted = new NamePattern(schemaPattern);
        schemas = inNoCatalog ? wanted.filter(snapshot.schemas(wanted::mayStartWith)) : List.of();
    }

    static ResultSet tableTypes() {
        ResultBuilder listing = new ResultBuilder("TABLE_TYPE");
        List.of(SYSTEM_TABLE, TABLE, VIEW).forEach(type -> listing.addRow().set("TABLE_TYPE", type));
        return listing.toResultSet();
    }

    ResultSet schemas() {
        ResultBuilder listing = new ResultBuilder("TABLE_SCHEM TABLE_CATALOG");
        schemas.stream().sorted().forEach(schema -> listing.addRow().set("TABLE_SCHEM", schema));
        return listing.toResultSet();
    }

    ResultSet tables(@Nullable String tablePattern, String @Nullable [] types) {
        ResultBuilder listing = new ResultBuilder(TABLES);
        entries(tablePattern).stream()
                .filter(entry -> types == null || Arrays.stream(types).anyMatch(entry.type()::equalsIgnoreCase))
                .sorted(Comparator.comparing(Entry::type))
                .forEach(entry -> addRow(listing, entry).set("TABLE_TYPE", entry.type()));
        return listing.toResultSet();
    }

    ResultSet columns(@Nullable String tablePattern, @Nullable String columnPattern) {
        ResultBuilder listing = new ResultBuilder(COLUMNS);
        NamePattern wanted = new NamePattern(columnPattern);
        for (Entry entry : entries(tablePattern)) {
            int position = 0;
            for (Column column : columnsOf(entry, listing)) {
                position++;
                if (!column.hidden() && wanted.matches(column.name())) {
                    addRow(listing, entry, column)
                            .set("TYPE_NAME", SqlType.of(column.type()).name())
                            .set("NULLABLE", DatabaseMetaData.columnNullable)
                            .set("ORDINAL_POSITION", position)
                            .set("IS_AUTOINCREMENT", "NO")
                            .set("IS_GENERATEDCOLUMN", "NO");
                }
            }
        }
        return listing.toResultSet();
    }

    ResultSet hiddenColumns(@Nullable String tablePattern, @Nullable String columnPattern) {
        ResultBuilder listing = new ResultBuilder(PSEUDO_COLUMNS);
        NamePattern wanted = new NamePattern(columnPattern);
        for (Entry entry : entries(tablePattern)) {
            for (Column column : columnsOf(entry, listing)) {
                if (column.hidden() && wanted.matches(column.name())) {
                    addRow(listing, entry, column).set("COLUMN_USAGE", PseudoColumnUsage.NO_USAGE_RESTRICTIONS.name());
                }
            }
        }
        return listing.toResultSet();
    }

    private List<Entry> entries(@Nullable String tablePattern) {
        NamePattern wanted = new NamePattern(tablePattern);
        List<Entry> entries = new ArrayList<>();
        for (String schema : schemas) {
            String type = schema.equals(Snapshot.SYSTEM_SCHEMA) ? SYSTEM_TABLE : TABLE;
            wanted.filter(snapshot.tables(schema, wanted::mayStartWith))
                    .forEach(name -> entries.add(new Entry(schema, name, type)));
            wanted.filter(session.views(schema)).forEach(name -> entries.add(new Entry(schema, name, VIEW)));
        }
        entries.sort(Comparator.comparing(Entry::schema).thenComparing(Entry::name));
        return entries;
    }

    /** A file that cannot be read has no columns and a warning, and spoils the listing of no other. */
    private List<Column> columnsOf(Entry entry, ResultBuilder listing) {
        try {
            if (entry.type().equals(VIEW)) {
                return session.viewColumns(entry.schema(), entry.name()).stream()
                        .map(column -> new Column(column.label(), column.type()))
                        .toList();
            }
            Table table = snapshot.table(entry.schema(), entry.name());
            return table == null ? List.of() : table.columns();
        } catch (SluiceException e) {
            if (e.code() == ErrorCode.CANCELLED) {
                throw e;
            }
            listing.warn(String.valueOf(e.getMessage()));
            return List.of();
        }
    }

    private static ResultBuilder addRow(ResultBuilder listing, Entry entry) {
        return listing.addRow().set("TABLE_SCHEM", entry.schema()).set("TABLE_NAME", entry.name());
    }

    private static ResultBuilder addRow(ResultBuilder listing, Entry entry, Column column) {
        DataType type = column.type();
        SqlType sqlType = SqlType.of(type);
        Column.Doubt doubt = column.doubt();
        return addRow(listing, entry)
                .set("COLUMN_NAME", column.name())
                .set("DATA_TYPE", sqlType.code())
                .set("COLUMN_SIZE", sqlType.precision())
                .set("DECIMAL_DIGITS", type.isExact() || sqlType.scale() > 0 ? sqlType.scale() : null)
                .set("NUM_PREC_RADIX", type.isNumeric() ? 10 : null)
                .set("CHAR_OCTET_LENGTH", type.isText() ? sqlType.precision() : null)
                .set("REMARKS", doubt == null ? null : doubt.explanation())
                .set("IS_NULLABLE", "YES");
    }
}
