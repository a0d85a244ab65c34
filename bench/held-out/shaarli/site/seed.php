<?php
require 'autoload.php';
foreach (['Utils', 'bookmark/LinkUtils', 'http/UrlUtils'] as $file) {
    require_once "application/$file.php";
}

use Shaarli\Bookmark\{Bookmark, BookmarkFileService};

$conf = new Shaarli\Config\ConfigManager();
foreach ([
    'credentials.login' => 'admin',
    'credentials.salt' => 'salt',
    'credentials.hash' => sha1(getenv('ADMIN_PASSWORD') . 'adminsalt'),
    'general.title' => 'Harbour links',
    'general.timezone' => 'UTC',
    'general.enable_async_metadata' => false,
    'updates.check_updates' => false,
    'thumbnails.mode' => 'none',
    'translation.language' => 'en',
] as $key => $value) {
    $conf->set($key, $value);
}
$conf->write(true);
new Shaarli\Languages('en', $conf);

$history = new Shaarli\History($conf->get('resource.history'));
$notes = new BookmarkFileService($conf, $history, new malkusch\lock\mutex\NoMutex(), true);
foreach ($notes->search() as $sample) {
    $notes->remove($sample);
}
foreach ([
    ['Tide tables', 'High and low water.', 'sailing weather', false],
    ['Knots', 'Bowline and clove hitch.', 'sailing rope', false],
    ['Fish soup', 'Cod, leek and cream.', 'food', false],
    ['Gate code', 'Ask the harbour master.', 'club', true],
    ['Old timetable', 'Out of date.', 'ferry', false],
] as [$title, $text, $tags, $private]) {
    $notes->add((new Bookmark())->setTitle($title)->setDescription($text)->setTagsString($tags)->setPrivate($private));
}
