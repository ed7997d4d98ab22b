package io.sluice.calcite;

import com.google.common.base.Suppliers;
import io.sluice.catalog.Catalog;
import io.sluice.catalog.Snapshot;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.calcite.schema.Schema;
import org.apache.calcite.schema.SchemaVersion;
import org.apache.calcite.schema.Table;
import org.apache.calcite.schema.impl.AbstractSchema;

/** One schema of a catalog. The others are beneath the default one. Listing opens no file. */
final class FolderSchema extends AbstractSchema {
    private final Catalog catalog;
    private final String name;
    /** Calcite asks for the whole map once for each name in it. */
    private final Supplier<Map<String, Table>> tables = Suppliers.memoize(this::listTables);

    FolderSchema(Catalog catalog, String name) {
        this.catalog = catalog;
        this.name = name;
    }

    /** Calcite takes one for each statement, which so sees the files as they are. */
    @Override
    public Schema snapshot(SchemaVersion version) {
        return new FolderSchema(catalog, name);
    }

    @Override
    protected Map<String, Table> getTableMap() {
        return tables.get();
    }

    @Override
    protected Map<String, Schema> getSubSchemaMap() {
        Map<String, Schema> schemas = new LinkedHashMap<>();
        if (name.equals(Snapshot.DEFAULT_SCHEMA)) {
            catalog.snapshot().schemas().forEach(schema -> schemas.put(schema, new FolderSchema(catalog, schema)));
            schemas.remove(name);
        }
        return schemas;
    }

    private Map<String, Table> listTables() {
        Map<String, Table> listed = new LinkedHashMap<>();
        catalog.snapshot().tables(name).forEach(table -> listed.put(table, new ScannedTable(catalog, name, table)));
        return listed;
    }
}
