package io.sluice.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.scan.BadRows;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Chunk;
import io.sluice.scan.Input;
import io.sluice.scan.RowProblem;
import io.sluice.value.format.ColumnFormat;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The result of reading a whole file with its profile. Each row has {@code |} between its values. */
record Reading(FileProfile profile, List<String> rows, List<RowProblem> problems) {
    static Reading of(String text) {
        return of(text, ReadOptions.DETECT);
    }

    static Reading of(String text, ReadOptions options) {
        return of(Profiler.profile(file(text.getBytes(UTF_8)), options));
    }

    /** Fails at a value that does not fit its column. */
    static Reading of(FileProfile profile) {
        Reading reading = new Reading(profile, new ArrayList<>(), new ArrayList<>());
        try (Sampler sampler = new Sampler(profile.input(), profile.layout(), BadRows.ERROR)) {
            sampler.rest(reading::add);
        }
        return reading;
    }

    static Input file(byte[] bytes) {
        return new MemoryInput(stream(bytes), bytes, bytes.length);
    }

    /** Returns an input that behaves as a compressed file does: its length is unknown, and it is read in order. */
    static Input stream(byte[] bytes) {
        return new Input() {
            @Override
            public String name() {
                return "t.csv";
            }

            @Override
            public ByteSource open() {
                return ByteSource.of(new ByteArrayInputStream(bytes));
            }
        };
    }

    /** The profile that the evidence of all rows gives. */
    static FileProfile revised(FileProfile guess) {
        FileEvidence evidence = guess.newEvidence();
        try (Sampler sampler = new Sampler(guess.input(), guess.layout(), BadRows.ERROR)) {
            sampler.rest(evidence::add);
        }
        return guess.revise(evidence);
    }

    /** The names and types. A question mark follows text that looks like numbers or dates. */
    static String columns(FileProfile profile) {
        return profile.columns().stream()
                .map(column -> column.name() + " " + column.type() + (column.doubtful() ? "?" : ""))
                .collect(Collectors.joining("|"));
    }

    private void add(Chunk chunk) {
        problems.addAll(chunk.problems());
        List<Vector> vectors = new ArrayList<>();
        for (ColumnProfile column : profile.columns()) {
            Vector vector = Vector.create(column.type());
            int misfit = column.format().read(chunk.fields(column.field()), vector);
            if (misfit != ColumnFormat.ALL_FIT) {
                throw new IllegalStateException(column.name() + " does not fit in " + chunk.excerpt(misfit));
            }
            vectors.add(vector);
        }
        for (int row = 0; row < chunk.rowCount(); row++) {
            List<String> values = new ArrayList<>();
            for (Vector vector : vectors) {
                values.add(vector.isNull(row) ? "∅" : Values.format(vector, row));
            }
            rows.add(String.join("|", values));
        }
    }
}
