SELECT 'persons', count(*) FROM person
UNION ALL SELECT 'forums', count(*) FROM forum
UNION ALL SELECT 'posts', count(*) FROM message WHERE parent_id IS NULL
UNION ALL SELECT 'comments', count(parent_id) FROM message
UNION ALL SELECT 'knows', count(*) // 2 FROM knows
UNION ALL SELECT 'hasMember', count(*) FROM member
UNION ALL SELECT 'hasModerator', count(moderator_id) FROM forum
UNION ALL SELECT 'likes', count(*) FROM likes
UNION ALL SELECT 'messageTags', count(*) FROM message_tag
UNION ALL SELECT 'forumTags', count(*) FROM forum_tag
UNION ALL SELECT 'hasInterest', count(*) FROM interest
UNION ALL SELECT 'studyAt', count(*) FROM study
UNION ALL SELECT 'workAt', count(*) FROM job
