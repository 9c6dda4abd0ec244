// Posts and comments share a table. Dates are milliseconds, and "added" marks what an update has written.
CREATE NODE TABLE Place (id INT64 PRIMARY KEY, name STRING, url STRING, type STRING);
CREATE NODE TABLE Organisation (id INT64 PRIMARY KEY, type STRING, name STRING, url STRING);
CREATE NODE TABLE TagClass (id INT64 PRIMARY KEY, name STRING, url STRING);
CREATE NODE TABLE Tag (id INT64 PRIMARY KEY, name STRING, url STRING);
CREATE NODE TABLE Person (id INT64 PRIMARY KEY, firstName STRING, lastName STRING, gender STRING, birthday INT64,
  creationDate INT64, locationIP STRING, browserUsed STRING, emails STRING[] DEFAULT [], languages STRING[] DEFAULT [],
  added BOOLEAN DEFAULT false);
CREATE NODE TABLE Forum (id INT64 PRIMARY KEY, title STRING, creationDate INT64, added BOOLEAN DEFAULT false);
CREATE NODE TABLE Message (id INT64 PRIMARY KEY, isPost BOOLEAN, imageFile STRING DEFAULT '', creationDate INT64,
  locationIP STRING, browserUsed STRING, language STRING DEFAULT '', content STRING, length INT64, added BOOLEAN DEFAULT false);
CREATE NODE TABLE Loaded (fingerprint STRING PRIMARY KEY);

CREATE REL TABLE IS_PART_OF (FROM Place TO Place);
CREATE REL TABLE IS_SUBCLASS_OF (FROM TagClass TO TagClass);
CREATE REL TABLE HAS_TYPE (FROM Tag TO TagClass);
CREATE REL TABLE IS_LOCATED_IN (FROM Organisation TO Place, FROM Person TO Place, FROM Message TO Place);
CREATE REL TABLE HAS_INTEREST (FROM Person TO Tag);
CREATE REL TABLE STUDY_AT (FROM Person TO Organisation, classYear INT64);
CREATE REL TABLE WORK_AT (FROM Person TO Organisation, workFrom INT64);
CREATE REL TABLE KNOWS (FROM Person TO Person, creationDate INT64, added BOOLEAN DEFAULT false);
CREATE REL TABLE LIKES (FROM Person TO Message, creationDate INT64, added BOOLEAN DEFAULT false);
CREATE REL TABLE HAS_MEMBER (FROM Forum TO Person, joinDate INT64, added BOOLEAN DEFAULT false);
CREATE REL TABLE HAS_MODERATOR (FROM Forum TO Person);
CREATE REL TABLE CONTAINER_OF (FROM Forum TO Message);
CREATE REL TABLE HAS_TAG (FROM Forum TO Tag, FROM Message TO Tag);
CREATE REL TABLE HAS_CREATOR (FROM Message TO Person);
CREATE REL TABLE REPLY_OF (FROM Message TO Message)
