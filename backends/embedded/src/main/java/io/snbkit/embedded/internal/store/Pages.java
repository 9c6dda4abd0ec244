package io.snbkit.embedded.internal.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pages of a column. Pages never move, so growing disturbs no reader and copies no data. */
final class Pages<P> {
  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(Object[].class);

  private final Supplier<P> newPage;
  private volatile Object[] directory = new Object[1];

  Pages(Supplier<P> newPage) {
    this.newPage = newPage;
  }

  /** Returns a page that the caller knows to have been written. */
  @SuppressWarnings("unchecked")
  P get(int page) {
    return (P) directory[page];
  }

  @SuppressWarnings("unchecked")
  @Nullable P find(int page) {
    Object[] pages = directory;
    return page < pages.length ? (P) SLOT.getAcquire(pages, page) : null;
  }

  P forWriting(int page) {
    Object[] pages = directory;
    return page < pages.length && pages[page] != null ? get(page) : create(page);
  }

  private P create(int page) {
    Object[] pages = directory;
    if (page >= pages.length) {
      pages = Arrays.copyOf(pages, page * 2);
      directory = pages;
    }
    P created = newPage.get();
    SLOT.setRelease(pages, page, (Object) created);
    return created;
  }

  /** Replaces a page with an equal one, so that no reader can notice the change. */
  void replace(int page, P equal) {
    SLOT.setRelease(directory, page, (Object) equal);
  }
}
