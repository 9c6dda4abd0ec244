package io.snbkit.queries.statements;

import io.snbkit.sdk.spi.RecordField;
import java.util.AbstractList;
import java.util.List;

/** A list that knows the kind of its elements, since an empty SQL array needs a type too. */
public final class TypedList extends AbstractList<Object> {
  private final RecordField.ValueKind kind;
  private final List<?> elements;

  public TypedList(RecordField.ValueKind kind, List<?> elements) {
    this.kind = kind;
    this.elements = elements;
  }

  public RecordField.ValueKind kind() {
    return kind;
  }

  @Override
  public Object get(int index) {
    return elements.get(index);
  }

  @Override
  public int size() {
    return elements.size();
  }
}
