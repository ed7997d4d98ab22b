package io.sluice.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.scan.BadRows;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Dialect;
import io.sluice.scan.Input;
import io.sluice.scan.Layout;
import io.sluice.scan.Lines;
import io.sluice.value.format.Spellings;
import io.sluice.value.inference.FieldClassifier;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Profiles a small file whole, and a large one from its head, its tail and samples in between. */
public final class Profiler {
    /** A guess at why a later row was malformed. Each one leads to another dialect or layout to try. */
    private enum Hypothesis {
        NONE,
        ESCAPED_QUOTE,
        BARE_QUOTE,
        SEPARATOR_IN_LIST,
        VALUE_IN_BLANK_COLUMN
    }

    private final Input raw;
    private final ReadOptions options;
    private final Spellings spellings;

    private Profiler(Input raw, ReadOptions options, Spellings spellings) {
        this.raw = raw;
        this.options = options;
        this.spellings = spellings;
    }

    /** Profiles the bytes of a file, decompressed but in their own encoding. */
    public static FileProfile profile(Input raw, ReadOptions options) {
        Spellings spellings = new Spellings(
                options.nulls(),
                options.dateFormat(),
                options.timeFormat(),
                options.timestampFormat(),
                options.decimalSeparator(),
                options.locale(),
                options.zone());
        return new Profiler(raw, options, spellings).profile(Hypothesis.NONE);
    }

    Profiler over(Input stored) {
        return new Profiler(stored, options, spellings);
    }

    /** See {@link FileProfile#reviseDialect}. */
    Optional<FileProfile> revise(Layout refuted) {
        Dialect dialect = refuted.dialect();
        List<Hypothesis> hypotheses = new ArrayList<>();
        if (options.escape() == null && dialect.escape() == Dialect.NONE && dialect.quote() != Dialect.NONE) {
            hypotheses.add(Hypothesis.ESCAPED_QUOTE);
        }
        if (options.quote() == null
                && dialect.quote() != Dialect.NONE
                && dialect.separator().equals("\t")) {
            hypotheses.add(Hypothesis.BARE_QUOTE);
        }
        if (refuted.spareFields() > 0) {
            hypotheses.add(Hypothesis.VALUE_IN_BLANK_COLUMN);
        } else if (refuted.columns() == 1 && options.separator() == null) {
            hypotheses.add(Hypothesis.SEPARATOR_IN_LIST);
        }
        for (Hypothesis hypothesis : hypotheses) {
            Optional<FileProfile> revised =
                    wellFormed(hypothesis).filter(profile -> !profile.layout().equals(refuted));
            if (revised.isPresent()) {
                return revised;
            }
        }
        return Optional.empty();
    }

    private Optional<FileProfile> wellFormed(Hypothesis hypothesis) {
        try {
            FileProfile profile = profile(hypothesis);
            QuotingSigns signs = new QuotingSigns(profile);
            try (Sampler sampler = new Sampler(profile.input(), profile.layout(), BadRows.ERROR)) {
                sampler.rest(hypothesis == Hypothesis.BARE_QUOTE ? signs::add : _ -> {});
            }
            return hypothesis == Hypothesis.BARE_QUOTE && signs.showQuoting() ? Optional.empty() : Optional.of(profile);
        } catch (SluiceException e) {
            if (e.code() == ErrorCode.MALFORMED_FILE || e.code() == ErrorCode.LIMIT_EXCEEDED) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private FileProfile profile(Hypothesis hypothesis) {
        try (Head head = Head.open(raw, options.charset())) {
            TableTop table = findTable(head, hypothesis);
            List<Note> notes = new ArrayList<>(table.notes.all);
            Footer footer = new Footer(head.input, table.layout, options.skipFooter(), spellings);
            Input readable = head.complete ? head.inMemory() : head.input;
            Layout layout = table.layout;
            Input input = head.input;
            if (head.complete || head.inputLength != ByteSource.UNKNOWN) {
                layout = layout.between(layout.start(), findEnd(readable, footer, notes));
            } else {
                input = new FooterlessStream(input, footer);
                readable = input;
            }
            // A broken row is for the scan to report, so that the columns of a damaged file can still be listed.
            BadRows badRows = options.badRows() == BadRows.ERROR ? BadRows.SKIP : options.badRows();
            try (Sampler sampler = new Sampler(readable, layout, badRows)) {
                Typing typing = new Typing(table, options, spellings);
                if (head.complete) {
                    typing.fromAllRows(sampler);
                } else {
                    typing.fromSamples(sampler);
                }
                return new FileProfile(
                        new FileProfile.Frame(
                                this,
                                input,
                                head.charset,
                                layout,
                                table.headerLine,
                                table.headerRows,
                                List.copyOf(notes),
                                typing.columns,
                                !head.complete && mayBeEscaped(head, layout.dialect())),
                        typing.profiles,
                        typing.rows,
                        typing.rowBytes);
            }
        }
    }

    /** Whether a quoted field of the head has two backslashes, which a later {@code \"} would turn into one. */
    private boolean mayBeEscaped(Head head, Dialect dialect) {
        if (options.escape() != null || dialect.escape() != Dialect.NONE || !head.contains(0, head.length, '\\')) {
            return false;
        }
        boolean quoted = false;
        for (int at = 0; at + 1 < head.length; at++) {
            quoted ^= head.bytes[at] == dialect.quote();
            if (quoted && head.bytes[at] == '\\' && head.bytes[at + 1] == '\\') {
                return true;
            }
        }
        return false;
    }

    private TableTop findTable(Head head, Hypothesis hypothesis) {
        int from = head.start;
        String separator =
                hypothesis == Hypothesis.SEPARATOR_IN_LIST ? DialectDetector.UNIT_SEPARATOR : options.separator();
        String announced = announcedSeparator(head);
        separator = separator == null ? announced : separator;
        Integer skipLines = options.skipLines();
        from = head.skipLines(from, Math.max(announced == null ? 0 : 1, skipLines == null ? 0 : skipLines));
        while (options.leadingComment() != Dialect.NONE
                && head.has(from)
                && (head.bytes[from] == options.leadingComment() || Lines.isLineEnd(head.bytes[from]))) {
            from = head.nextLine(from);
        }
        FieldClassifier classifier = new FieldClassifier(spellings);
        Sheet sheet = new DialectDetector(
                        head, skipLines == null ? skipComments(head, from) : from, options, classifier)
                .detect(
                        separator,
                        hypothesis == Hypothesis.BARE_QUOTE ? Integer.valueOf(Dialect.NONE) : options.quote(),
                        hypothesis == Hypothesis.ESCAPED_QUOTE ? Integer.valueOf('\\') : options.escape());
        return new TableTop(head, from, sheet, options, classifier, hypothesis == Hypothesis.VALUE_IN_BLANK_COLUMN);
    }

    /**
     * Returns the separator that a first line such as {@code sep=;} declares, or null. Excel may have quoted that line
     * and padded it with separators.
     */
    private static @Nullable String announcedSeparator(Head head) {
        int start = head.start + (head.has(head.start) && head.bytes[head.start] == '"' ? 1 : 0);
        String prefix = "sep=";
        if (!head.has(start + prefix.length())
                || !new String(head.bytes, start, prefix.length(), UTF_8).equalsIgnoreCase(prefix)) {
            return null;
        }
        start += prefix.length();
        int end = head.endOfLine(start);
        String rest = new String(head.bytes, start, end - start, UTF_8);
        return rest.matches("[^\"]\"?[,;\t ]*") ? rest.substring(0, rest.offsetByCodePoints(0, 1)) : null;
    }

    /**
     * Skips leading comment lines, which may be many and hold unpaired quotes. It stops at the last of them, which may
     * be the header.
     */
    private static int skipComments(Head head, int from) {
        int at = from;
        while (head.has(at + 1)
                && head.bytes[at] == '#'
                && (head.bytes[at + 1] == '#' || head.bytes[at + 1] <= ' ')
                && head.bytes[at + 1] != '\t') {
            int next = head.nextLine(at);
            boolean last = !head.has(next) || head.bytes[next] != '#';
            if (last && !Head.hasLoneQuote(head.bytes, at, next, '"')) {
                break;
            }
            at = next;
        }
        return at;
    }

    private static long findEnd(Input input, Footer footer, List<Note> notes) {
        try (ByteSource source = input.open()) {
            Footer.End end = footer.find(source, source.length());
            notes.addAll(end.notes());
            return end.offset();
        } catch (IOException e) {
            throw input.failure(e);
        }
    }
}
