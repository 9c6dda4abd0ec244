-- The files name only what was deleted explicitly. The cascades are collected from persons to forums to messages, and
-- then each table loses its rows at once. An id that is already gone matches nothing.
BEGIN TRANSACTION;

CREATE OR REPLACE TEMP TABLE gone_person (id BIGINT);
CREATE OR REPLACE TEMP TABLE gone_forum (id BIGINT);
CREATE OR REPLACE TEMP TABLE named_message (id BIGINT);

INSERT INTO gone_person SELECT id FROM read_parts(:Person_files, :Person_header, {date: 'TIMESTAMP', id: 'BIGINT'});
INSERT INTO gone_forum SELECT id FROM read_parts(:Forum_files, :Forum_header, {date: 'TIMESTAMP', id: 'BIGINT'});
INSERT INTO named_message SELECT id FROM read_parts(:Post_files, :Post_header, {date: 'TIMESTAMP', id: 'BIGINT'});
INSERT INTO named_message SELECT id FROM read_parts(:Comment_files, :Comment_header, {date: 'TIMESTAMP', id: 'BIGINT'});

-- A person takes their wall and their albums, which only the title tells from a group.
INSERT INTO gone_forum
SELECT id FROM forum
WHERE moderator_id IN (FROM gone_person) AND (title LIKE 'Wall %' OR title LIKE 'Album %');

-- A message takes all replies beneath it. The search for them stays within the threads that lose a message.
CREATE OR REPLACE TEMP TABLE gone_message AS
WITH RECURSIVE hit AS (
  SELECT id, root_id FROM message
  WHERE id IN (FROM named_message) OR creator_id IN (FROM gone_person) OR forum_id IN (FROM gone_forum)
),
thread AS MATERIALIZED (SELECT id, parent_id FROM message WHERE root_id IN (SELECT root_id FROM hit)),
subtree AS (
  SELECT id FROM hit
  UNION
  SELECT thread.id FROM subtree JOIN thread ON thread.parent_id = subtree.id
)
SELECT id FROM subtree;

DELETE FROM message WHERE id IN (FROM gone_message);
DELETE FROM message_tag WHERE message_id IN (FROM gone_message);
DELETE FROM likes WHERE message_id IN (FROM gone_message) OR person_id IN (FROM gone_person);

DELETE FROM forum WHERE id IN (FROM gone_forum);
DELETE FROM forum_tag WHERE forum_id IN (FROM gone_forum);
DELETE FROM member WHERE forum_id IN (FROM gone_forum) OR person_id IN (FROM gone_person);
UPDATE forum SET moderator_id = NULL WHERE moderator_id IN (FROM gone_person);

DELETE FROM person WHERE id IN (FROM gone_person);
DELETE FROM knows WHERE person_id IN (FROM gone_person) OR friend_id IN (FROM gone_person);
DELETE FROM interest WHERE person_id IN (FROM gone_person);
DELETE FROM study WHERE person_id IN (FROM gone_person);
DELETE FROM job WHERE person_id IN (FROM gone_person);

-- An edge takes nothing with it.
DELETE FROM likes USING read_edges(:Person_likes_Post_files, :Person_likes_Post_header) gone
WHERE person_id = gone.source AND message_id = gone.target;

DELETE FROM likes USING read_edges(:Person_likes_Comment_files, :Person_likes_Comment_header) gone
WHERE person_id = gone.source AND message_id = gone.target;

DELETE FROM member USING read_edges(:Forum_hasMember_Person_files, :Forum_hasMember_Person_header) gone
WHERE forum_id = gone.source AND person_id = gone.target;

-- A file may name a friendship in either direction, and both of its rows go.
DELETE FROM knows USING read_edges(:Person_knows_Person_files, :Person_knows_Person_header) gone
WHERE least(person_id, friend_id) = least(gone.source, gone.target)
  AND greatest(person_id, friend_id) = greatest(gone.source, gone.target);

COMMIT;
