/** The one type of the driver's object pool that the driver's own signatures name. */
@NullMarked
package stormpot;

import org.jspecify.annotations.NullMarked;
