import { useImperativeHandle, useRef, type ComponentProps, type ReactNode } from 'react';
import styles from './Button.module.less';
import { Icon, type IconName } from './Icon';
import { useLanding } from './input/focus';
import { useFreshPress } from './input/freshPress';
import { classNames } from './styling';
import { useSay } from './Words';

interface Look {
  variant?: 'primary' | 'outlined' | 'soft' | 'quiet';
  large?: boolean;
  className?: string;
}

const classesOf = ({ variant = 'outlined', large, className }: Look): string =>
  classNames(styles.button, styles[variant], large && styles.large, className);

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** What it acts on, where its name does not say. When that or its name changes, it takes only a fresh press. */
  meaning?: string;
  /** It is meant to be pressed again and again, or held. */
  repeats?: boolean;
  /** It is the only thing left to press, so the keyboard comes to it. */
  nextStep?: boolean;
}

export function Button({
  variant,
  large,
  className,
  meaning,
  repeats,
  nextStep,
  ref,
  ...props
}: ButtonProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useImperativeHandle(ref, () => button.current!, []);
  useFreshPress(button, repeats ? 'repeats' : meaning);
  useLanding(nextStep ? 'nextStep' : null, () => button.current?.focus());
  return (
    <button
      ref={button}
      type="button"
      className={classesOf({ variant, large, className })}
      data-repeats={repeats}
      {...props}
    />
  );
}

export function ButtonLink({
  variant,
  large,
  className,
  children,
  ...props
}: Look & ComponentProps<'a'>): ReactNode {
  const link = useRef<HTMLAnchorElement>(null);
  useFreshPress(link);
  return (
    <a ref={link} className={classesOf({ variant, large, className })} {...props}>
      {children}
    </a>
  );
}

type IconButtonProps = ButtonProps & { icon: IconName; label: string };

export function IconButton({
  icon,
  label,
  className,
  variant = 'soft',
  ...props
}: IconButtonProps): ReactNode {
  return (
    <Button
      variant={variant}
      className={classNames(styles.square, className)}
      aria-label={label}
      title={label}
      {...props}
    >
      <Icon name={icon} />
    </Button>
  );
}

/** Closes the message that it stands beside. */
export function DismissButton({ onClick }: { onClick: () => void }): ReactNode {
  const say = useSay();
  return <IconButton icon="close" label={say('common.dismiss')} variant="quiet" onClick={onClick} />;
}

/** Buttons side by side, wrapping where they must. */
export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
