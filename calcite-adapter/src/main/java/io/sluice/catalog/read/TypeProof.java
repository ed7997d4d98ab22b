package io.sluice.catalog.read;

import io.sluice.profile.ColumnProfile;
import io.sluice.profile.FileProfile;
import io.sluice.value.format.ColumnFormat;
import java.util.HashSet;
import java.util.Set;

/**
 * Records which of a file's guessed types and dialect have been checked against all its rows. Each state is immutable,
 * and each step returns the next one.
 */
sealed interface TypeProof {
    FileProfile profile();

    DialectStatus dialect();

    /** Whether a format is known to read a column in every row. */
    boolean fits(ColumnProfile column, ColumnFormat format);

    /** Returns the state after a scan has reached the end, having converted every row with these formats. */
    TypeProof scanned(Set<Fit> fits);

    TypeProof with(DialectStatus dialect);

    enum DialectStatus {
        PRESUMED,
        /** A scan has met a malformed row, which another dialect might explain. */
        DOUBTED,
        /** The other dialects have been tried. */
        FINAL
    }

    record Fit(int field, ColumnFormat format) {}

    /** No scan has reached the end of the file. */
    record Sampled(FileProfile profile, DialectStatus dialect) implements TypeProof {
        @Override
        public boolean fits(ColumnProfile column, ColumnFormat format) {
            return false;
        }

        @Override
        public TypeProof scanned(Set<Fit> fits) {
            return new Scanned(profile, dialect, fits);
        }

        @Override
        public TypeProof with(DialectStatus next) {
            return new Sampled(profile, next);
        }
    }

    /** Every row splits under the profile's dialect. */
    record Scanned(FileProfile profile, DialectStatus dialect, Set<Fit> fitting) implements TypeProof {
        @Override
        public boolean fits(ColumnProfile column, ColumnFormat format) {
            return !fitting.isEmpty() && fitting.contains(new Fit(column.field(), format));
        }

        @Override
        public TypeProof scanned(Set<Fit> fits) {
            if (fits.isEmpty()) {
                return this;
            }
            Set<Fit> all = new HashSet<>(fitting);
            all.addAll(fits);
            return new Scanned(profile, dialect, all);
        }

        @Override
        public TypeProof with(DialectStatus next) {
            return new Scanned(profile, next, fitting);
        }
    }
}
