package io.snbkit.audit.answers;

import io.snbkit.journal.format.SampledRead;
import io.snbkit.validation.Difference;
import java.util.List;

/**
 * A wrong answer with its evidence.
 *
 * @param expected the answer with just the updates that were acknowledged before the read began
 * @param updates sentences on the updates around the read
 */
record WrongRead(SampledRead read, List<?> expected, Difference difference, List<String> updates) {}
