package io.snbkit.embedded.internal.store;

import static io.snbkit.embedded.internal.store.IntColumn.IN_PAGE;
import static io.snbkit.embedded.internal.store.IntColumn.PAGE_BITS;
import static io.snbkit.embedded.internal.store.IntColumn.PAGE_SIZE;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.function.BiConsumer;
import java.util.function.Function;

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

  /** An image stores a vertex and its value for each set value, and then {@link Vertices#NONE}. */
  Column stored(BiConsumer<ChunkWriter, T> write, Function<ChunkReader, T> read) {
    return new Column() {
      @Override
      @SuppressWarnings("ReferenceEquality") // Only the placeholder itself can be left out.
      public void save(ChunkWriter out, int rows) {
        for (int vertex = 0; vertex < rows; vertex++) {
          T value = get(vertex);
          if (value != unset) {
            out.putInt(vertex);
            write.accept(out, value);
          }
        }
        out.putInt(Vertices.NONE);
      }

      @Override
      public void restore(ChunkReader in, int rows) {
        for (int vertex = in.getInt(); vertex != Vertices.NONE; vertex = in.getInt()) {
          set(vertex, read.apply(in));
        }
      }
    };
  }
}
