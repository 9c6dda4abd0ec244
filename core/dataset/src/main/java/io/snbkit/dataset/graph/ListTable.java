package io.snbkit.dataset.graph;

import io.snbkit.dataset.GraphSink;
import java.util.List;

/** A person's lists: a file each or, in the Composite layouts, a column of the person file. */
enum ListTable {
  LANGUAGE("person_speaks_language", "language"),
  EMAIL("person_email_emailaddress", "email");

  final String fileName;
  final String column;

  ListTable(String fileName, String column) {
    this.fileName = fileName;
    this.column = column;
  }

  List<String> columns() {
    return List.of(EntityTable.PERSON.idColumn(), column);
  }

  void send(long personId, String value, GraphSink sink) {
    if (this == LANGUAGE) {
      sink.language(personId, value);
    } else {
      sink.email(personId, value);
    }
  }
}
