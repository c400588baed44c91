// Serve this from an origin in FRAME_ORIGINS, and name the site with ?site=.
const site = new URL(new URLSearchParams(location.search).get('site') ?? location.origin);

addEventListener('message', ({ origin, data }) => {
  if (origin === site.origin && data.type === 'login')
    document.querySelector('[role=status]').textContent = `Player ${data.playerCode} has logged in.`;
});
if (/^https?:$/.test(site.protocol)) document.querySelector('iframe').src = `${site.origin}/login`;
