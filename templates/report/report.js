const form = document.getElementById('filters');
const viewer = document.getElementById('viewer');
const scenarios = [...document.querySelectorAll('.scenario')];

function applyFilters() {
  const { status, tag, words, code } = form.elements;
  const wanted = words.value.trim().toLowerCase();
  const wordsOf = (scenario) => [...scenario.querySelectorAll('.heading, .words')].map((each) => each.textContent);
  for (const scenario of scenarios) {
    scenario.hidden = !(
      (status.value === 'all' || scenario.dataset.status === status.value) &&
      (!tag.value || JSON.parse(scenario.dataset.tags).includes(JSON.parse(tag.value))) &&
      (!wanted || wordsOf(scenario).some((text) => text.toLowerCase().includes(wanted)))
    );
  }
  for (const feature of document.querySelectorAll('.feature')) {
    feature.hidden = !feature.querySelector('.scenario:not([hidden])');
  }
  document.getElementById('nothing').hidden = scenarios.some(({ hidden }) => !hidden);
  document.body.classList.toggle('without-code', !code.checked);
}

if (form) {
  form.hidden = false;
  form.addEventListener('input', applyFilters);
  form.addEventListener('submit', (event) => event.preventDefault());
  // A browser may restore the form's state after a reload.
  window.addEventListener('pageshow', applyFilters);
}

for (const video of document.querySelectorAll('video')) {
  const picture = video.closest('.scenario').querySelector('.shot img');
  if (picture) video.poster = picture.src;
}

let shown;
function show(picture) {
  shown = picture;
  Object.assign(viewer.querySelector('img'), { src: picture.src, alt: picture.alt });
  viewer.querySelector('p').textContent = picture.alt;
  if (!viewer.open) viewer.showModal();
}

document.addEventListener('click', ({ target }) => {
  if (viewer.open) viewer.close();
  else if (target.closest('.shot')) show(target.closest('.shot').querySelector('img'));
});

viewer.addEventListener('keydown', ({ key }) => {
  const pictures = [...shown.closest('.steps').querySelectorAll('img')];
  const next = pictures[pictures.indexOf(shown) + { ArrowLeft: -1, ArrowRight: 1 }[key]];
  if (next) show(next);
});
