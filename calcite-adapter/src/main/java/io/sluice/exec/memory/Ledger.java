package io.sluice.exec.memory;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Counts something, such as bytes, that all queries of a runtime share. If an owner is garbage collected
 * without emptying its account, the next {@link #open} empties it. A {@code Cleaner} would leave a thread in the host.
 */
public final class Ledger {
    private final AtomicLong total = new AtomicLong();
    private final Set<Account> accounts = ConcurrentHashMap.newKeySet();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    /** An empty account, which lasts as long as its owner. */
    public Account open(Object owner) {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            Account account = (Account) gone;
            account.empty();
            accounts.remove(account);
        }
        Account account = new Account(owner);
        accounts.add(account);
        return account;
    }

    public long total() {
        return total.get();
    }

    /** One owner's bytes. Threads may share it. */
    public final class Account extends PhantomReference<Object> {
        private final AtomicLong bytes = new AtomicLong();

        private Account(Object owner) {
            super(owner, collected);
        }

        /** Adds bytes, or takes them off, unless adding would bring all accounts together past a ceiling. */
        public boolean tryAdd(long more, long ceiling) {
            if (total.addAndGet(more) > ceiling && more > 0) {
                total.addAndGet(-more);
                return false;
            }
            bytes.addAndGet(more);
            return true;
        }

        public void empty() {
            total.addAndGet(-bytes.getAndSet(0));
        }
    }
}
