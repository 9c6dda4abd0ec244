import io.snbkit.acid.Model;
import io.snbkit.junit.AcidTests;
import io.snbkit.sdk.Backend;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** The whole suite in a JUnit build. */
class SqliteAcidTest extends AcidTests {
  @TempDir Path folder;

  @Override
  protected Backend backend() {
    return new SqliteAdapter(folder.resolve("test.db"));
  }

  @Override
  protected Model claim() {
    return Model.SERIALIZABLE;
  }
}
