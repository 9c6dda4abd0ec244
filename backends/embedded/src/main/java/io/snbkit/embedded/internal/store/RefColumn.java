package io.snbkit.embedded.internal.store;

import static io.snbkit.embedded.internal.store.IntColumn.IN_PAGE;
import static io.snbkit.embedded.internal.store.IntColumn.PAGE_BITS;
import static io.snbkit.embedded.internal.store.IntColumn.PAGE_SIZE;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** One object for each vertex. A reader sees a replaced object whole, either the old or the new. */
public final class RefColumn<T> {
  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(Object[].class);

  private final Pages<Object[]> pages = new Pages<>(() -> new Object[PAGE_SIZE]);
  private final T unset;

  RefColumn(T unset) {
    this.unset = unset;
  }

  @SuppressWarnings("unchecked")
  public T get(int vertex) {
    Object[] page = pages.find(vertex >>> PAGE_BITS);
    Object value = page == null ? null : (Object) SLOT.getAcquire(page, vertex & IN_PAGE);
    return value == null ? unset : (T) value;
  }

  public void set(int vertex, T value) {
    SLOT.setRelease(pages.forWriting(vertex >>> PAGE_BITS), vertex & IN_PAGE, (Object) value);
  }
}
