package io.sluice.profile;

import io.sluice.column.Bytes;
import io.sluice.scan.Chunk;
import io.sluice.scan.Fields;

/** Looks through a tab-separated file that is read without quotes for signs that its writer does quote. */
final class QuotingSigns {
    private final FileProfile profile;
    private boolean found;
    private long enclosed;
    private long bare;

    QuotingSigns(FileProfile profile) {
        this.profile = profile;
        found = !profile.layout().dialect().separator().equals("\t")
                || profile.columns().stream().anyMatch(column -> column.name().startsWith("\""));
    }

    void add(Chunk chunk) {
        // A line end between quotes leaves short rows.
        found |= !chunk.problems().isEmpty();
        for (ColumnProfile column : profile.columns()) {
            Fields fields = chunk.fields(column.field());
            for (int row = 0; row < fields.count() && !found; row++) {
                if (Bytes.indexOf(fields.bytes(), fields.start(row), fields.end(row), (byte) '"') >= 0) {
                    add(fields.text(row));
                }
            }
        }
    }

    /**
     * Whether the file uses quoting: it has a doubled quote, or more values enclosed in quotes than values with a quote
     * elsewhere.
     */
    boolean showQuoting() {
        return found || enclosed > bare;
    }

    private void add(String value) {
        found |= value.contains("\"\"");
        if (value.length() > 1 && value.startsWith("\"") && value.endsWith("\"")) {
            enclosed++;
        } else {
            bare++;
        }
    }
}
