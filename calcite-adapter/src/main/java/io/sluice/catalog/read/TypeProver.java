package io.sluice.catalog.read;

import io.sluice.catalog.read.TypeProof.DialectStatus;
import io.sluice.catalog.store.Checksums;
import io.sluice.exec.Execution;
import io.sluice.profile.ColumnProfile;
import io.sluice.profile.FileEvidence;
import io.sluice.profile.FileProfile;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Moves one statement's {@link TypeProof} of a file from state to state, and passes each step on to the
 * {@link KnownFile}. The statement keeps its own state, so that other statements cannot change the types beneath it.
 */
final class TypeProver {
    final KnownFile known;
    final StoredInput input;

    /** Whether the file's last change was a clock tick ago when the statement found it. */
    final boolean settled;

    /** Written under this object's lock. */
    private volatile TypeProof proof;

    /** Whether the file is known to have the bytes on which the kept proofs and the cached columns rest. */
    private volatile boolean confirmed;

    TypeProver(KnownFile known, StoredInput input, boolean settled, boolean confirmed) {
        this.known = known;
        this.input = input;
        this.settled = settled;
        this.confirmed = confirmed;
        TypeProof kept = known.proof();
        proof = confirmed ? kept : new TypeProof.Sampled(kept.profile(), kept.dialect());
    }

    TypeProof proof() {
        return proof;
    }

    boolean isConfirmed() {
        return confirmed;
    }

    /** Whether the file has the bytes that the profile was made from. For a sample, that takes only a few reads. */
    boolean confirmProfile(Execution execution) {
        Checksums sample = known.sampledChecksums;
        if (confirmed || !proof.profile().equals(known.sampled) || sample.count() == known.checksums.count()) {
            return confirm(execution);
        }
        return input.file().matches(sample, execution);
    }

    /** Whether the file has all bytes that were ever read from this version. If so, the kept proofs count. */
    synchronized boolean confirm(Execution execution) {
        if (!confirmed && !known.outdated) {
            TypeProof kept = known.proof();
            if (input.file().matches(known.checksums, execution)) {
                proof = kept.profile().equals(proof.profile()) ? kept : proof;
                confirmed = true;
                known.trusted = settled && input.file().showsEveryChange();
            } else {
                known.outdated = true;
            }
        }
        return confirmed;
    }

    /** Whether the column's own type is known to hold for the whole file. */
    boolean isProved(ColumnProfile column) {
        return column.proved() || (column.settled() && proof.fits(column, column.format()));
    }

    void noteScanned(Set<TypeProof.Fit> fits) {
        advance(before -> before.scanned(fits));
    }

    void doubtDialect() {
        if (proof.dialect() == DialectStatus.PRESUMED) {
            advance(before -> before.dialect() == DialectStatus.PRESUMED ? before.with(DialectStatus.DOUBTED) : before);
        }
    }

    /** If a scan has met a malformed row, looks once for a dialect that has none. */
    void reviseDialect() {
        if (proof.dialect() == DialectStatus.DOUBTED) {
            Optional<FileProfile> other =
                    proof.profile().over(input).reviseDialect().map(profile -> profile.over(known));
            advance(before -> other.isPresent()
                    ? new TypeProof.Sampled(other.get(), DialectStatus.FINAL)
                    : before.with(DialectStatus.FINAL));
        }
    }

    /** Replaces the profile by one whose types hold for all rows. */
    void reviseTypes(FileEvidence allRows) {
        FileProfile revised = proof.profile().revise(allRows);
        advance(before -> new TypeProof.Scanned(revised, before.dialect(), Set.of()));
    }

    private synchronized void advance(UnaryOperator<TypeProof> step) {
        known.advance(proof.profile(), step);
        proof = step.apply(proof);
    }
}
