import { screen } from '@testing-library/react';
import { invite } from '../server/support/matches';
import { openBrowser, press } from '../support/browser';
import { renderApp } from '../support/renderApp';
import { serverProcessFor } from '../support/servedPage';

const server = serverProcessFor({ SIGN_IN: '' });

test('a known address is told every way in, and its code is found in what is pasted', async () => {
  const { email, recoveryCode } = await server.api.signIn();
  const { user } = renderApp('/profile', openBrowser(server.address).loadPage());
  await user.type(await screen.findByLabelText('Email address'), `${email}{Enter}`);
  const field = await screen.findByLabelText('Device code or recovery code');
  expect(screen.getByRole('main')).toHaveTextContent(
    /Add a device.*recovery code.*reset-profile.*SIGN_IN=open/,
  );

  await user.paste((await invite(server.api)).invitation.link);
  await press(user, 'Sign in');
  expect(screen.getByRole('alert')).toHaveTextContent('That is an invitation to a match');

  await user.clear(field);
  await user.paste(`My recovery code: “${recoveryCode}”.`);
  await press(user, 'Sign in');
  expect(await screen.findByText(/^Signed in as/)).toHaveTextContent(email);
});
