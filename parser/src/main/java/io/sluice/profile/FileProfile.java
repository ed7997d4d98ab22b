package io.sluice.profile;

import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;
import io.sluice.scan.Layout;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How to read one version of one file. Immutable. */
public final class FileProfile {
    static final long UNCOUNTED = -1;

    private final Frame frame;
    private final List<ColumnProfile> columns;
    private final long rows;
    private final double rowBytes;

    /** The parts of a profile that stay the same when column types are revised. */
    record Frame(
            Profiler profiler,
            Input input,
            Charset charset,
            Layout layout,
            long headerLine,
            int headerRows,
            List<Note> notes,
            ColumnHeadings columns,
            boolean dialectAmbiguous) {}

    FileProfile(Frame frame, List<ColumnProfile> columns, long rows, double rowBytes) {
        this.frame = frame;
        this.columns = columns;
        this.rows = rows;
        this.rowBytes = rowBytes;
    }

    /** Returns the same profile, reading through another handle on the stored bytes of the same version. */
    public FileProfile over(Input stored) {
        Frame moved = new Frame(
                frame.profiler.over(stored),
                frame.input.over(stored),
                frame.charset,
                frame.layout,
                frame.headerLine,
                frame.headerRows,
                frame.notes,
                frame.columns,
                frame.dialectAmbiguous);
        return new FileProfile(moved, columns, rows, rowBytes);
    }

    /**
     * Whether the first rows have text that would read differently if later rows
     * {@linkplain #reviseDialect changed the dialect}.
     */
    public boolean isDialectAmbiguous() {
        return frame.dialectAmbiguous();
    }

    /** The UTF-8 bytes to scan. All offsets are in these. */
    public Input input() {
        return frame.input();
    }

    public Charset charset() {
        return frame.charset();
    }

    public Layout layout() {
        return frame.layout();
    }

    /** At least one: a file with no text at all has one column and no rows. */
    public List<ColumnProfile> columns() {
        return columns;
    }

    /** The line on which the header starts, or 0 if there is none. */
    public long headerLine() {
        return frame.headerLine();
    }

    public int headerRows() {
        return frame.headerRows();
    }

    /** What was skipped. The footer of a long stream is among them only once a scan has reached it. */
    public List<Note> notes() {
        return input() instanceof FooterlessStream stream
                ? Stream.concat(frame.notes().stream(), stream.notes().stream()).toList()
                : frame.notes();
    }

    /**
     * About how many rows there are; exact for a small file.
     *
     * @param streamBytes a guess at the length of the input, used only if it is a long stream
     */
    public long estimateRows(long streamBytes) {
        long end = layout().end() == ByteSource.UNKNOWN ? Math.max(streamBytes, Head.SMALL_FILE) : layout().end();
        return rows == UNCOUNTED ? Math.max(1, Math.round((end - layout().start()) / rowBytes)) : rows;
    }

    /** Creates empty evidence, for one thread to fill during a pass over all rows. */
    public FileEvidence newEvidence() {
        return frame.columns().newEvidence(finalFields(columns));
    }

    /** Returns a profile in which every column's type is proved, given the merged evidence of all rows. */
    public FileProfile revise(FileEvidence evidence) {
        BitSet kept = finalFields(columns);
        int firstField = frame.columns().firstField();
        List<ColumnProfile> revised = frame.columns()
                .infer(
                        field -> kept.get(field)
                                ? columns.get(field - firstField).evidence()
                                : evidence.of(field),
                        true);
        return new FileProfile(frame, revised, evidence.rows(), rowBytes);
    }

    /**
     * After a scan has met a malformed row, finds another dialect, under which the whole file is well-formed,
     * if the settings allow one. May read the whole file. Nothing proved under this profile holds for that one.
     */
    public Optional<FileProfile> reviseDialect() {
        return frame.profiler().revise(layout());
    }

    /** The fields whose format no further value can change. */
    private static BitSet finalFields(List<ColumnProfile> columns) {
        BitSet fields = provedText(columns);
        columns.stream().filter(ColumnProfile::hasFixedNotation).forEach(column -> fields.set(column.field()));
        return fields;
    }

    /** The fields that are known to be text. */
    static BitSet provedText(List<ColumnProfile> columns) {
        BitSet fields = new BitSet();
        for (ColumnProfile column : columns) {
            fields.set(column.field(), column.proved() && column.type().isText());
        }
        return fields;
    }
}
